import { z } from "zod";
import { allRows, dataOf } from "../../platform/database.ts";
import { createTaxonomy, type TopicCategory } from "../../taxonomy/taxonomy.ts";
import { requireOperator } from "../require-operator.ts";
import { route } from "../route.ts";
import { label } from "../shapes.ts";

const topicSchema = z.object({
  id: z.guid(),
  slug: z.string(),
  name: z.string(),
  parentId: z.guid().nullable(),
  depth: z.int(),
}).meta({ id: "Topic" });

const missSchema = z.object({
  label: z.string().nullable(),
  provider: z.string().nullable(),
  misses: z.int().nullable(),
  exampleHeadline: z.string().nullable(),
  suggestedTopic: z.string().nullable(),
});

const MISSES =
  `label:external_slug, provider, misses, exampleHeadline:example_headline, suggestedTopic:suggested_topic`;

const topicOf = ({ id, slug, name, parent_id, depth }: TopicCategory) => ({
  id,
  slug,
  name,
  parentId: parent_id,
  depth,
});

export const TAXONOMY_ROUTES = [
  route({
    endpoint: "GET /topics",
    summary: "The active topics, roots first",
    audience: "anyone",
    query: z.object({ maxDepth: z.int().min(0).max(100).optional() }),
    reply: z.object({ topics: z.array(topicSchema) }),
    run: async ({ db, query }) => ({ topics: (await createTaxonomy(db).getActiveTopicCategories(query)).map(topicOf) }),
  }),
  route({
    endpoint: "GET /topics/resolve",
    summary: "The topic that a label means, or null",
    audience: "anyone",
    query: z.object({ label, provider: label.optional() }),
    reply: z.object({ topic: topicSchema.nullable() }),
    async run({ db, query: { label, provider } }) {
      const topic = await createTaxonomy(db).resolveTopicCategory(label, { provider });
      return { topic: topic && topicOf(topic) };
    },
  }),
  route({
    endpoint: "GET /topics/unmapped",
    summary: "The labels that resolve to no topic, the most frequent first",
    audience: "operators",
    reply: z.object({ labels: z.array(missSchema) }),
    admit: requireOperator,
    run: async ({ db }) => ({
      labels: await allRows((from, to) => db.from("unmapped_categories").select(MISSES).range(from, to)),
    }),
  }),
  route({
    endpoint: "POST /topics/aliases",
    summary: "Point a label at a topic, and file again what it had missed",
    audience: "operators",
    body: z.strictObject({ label, topic: label, provider: label.optional() }),
    run: ({ db, body }) => dataOf(db.rpc("add_topic_alias", body)),
  }),
];
