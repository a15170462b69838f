import { z } from "zod";
import { dataOf, type Db } from "../shared/platform/database.ts";
import { FactloomError } from "../shared/platform/errors.ts";
import { createTaxonomy } from "../shared/taxonomy/taxonomy.ts";
import { counted } from "./output.ts";

export const MAX_LISTED = 100_000;

/** Postgres writes times in its own way. */
export const isoTime = z.string().transform((text) => new Date(text).toISOString());

const storySchema = z.object({
  id: z.string(),
  title: z.string(),
  summary: z.string(),
  topic: z.string().nullable(),
  category: z.string().nullable(),
  language: z.string(),
  publishers: z.array(z.string()),
  articleCount: z.number(),
  lastPublishedAt: isoTime,
  confidence: z.number(),
  confidenceParts: z.object({ sources: z.number(), tier: z.number(), agreement: z.number(), recency: z.number() }),
});

const factSchema = z.object({
  id: z.string(),
  statement: z.string(),
  topic: z.string().nullable(),
  storyId: z.string().nullable(),
  method: z.string(),
  evidence: z.array(z.object({
    quote: z.string(),
    start: z.number(),
    end: z.number(),
    articleId: z.number(),
    title: z.string(),
    url: z.string().nullable(),
    publisher: z.string(),
  })),
});

export type Story = z.infer<typeof storySchema>;
export type Fact = z.infer<typeof factSchema>;

export async function listStories(db: Db, { limit, topic }: { limit: number; topic?: string }): Promise<Story[]> {
  const stories = await dataOf(db.rpc("report_stories", { max_count: limit, topic_id: await topicId(db, topic) }));
  return z.array(storySchema).parse(stories);
}

export async function listFacts(
  db: Db,
  { limit, topic, storyIds }: { limit: number; topic?: string; storyIds?: string[] },
): Promise<Fact[]> {
  const filter = { max_count: limit, topic_id: await topicId(db, topic), story_ids: storyIds };
  return z.array(factSchema).parse(await dataOf(db.rpc("report_facts", filter)));
}

async function topicId(db: Db, label: string | undefined): Promise<string | undefined> {
  if (label === undefined) return undefined;
  const topic = await createTaxonomy(db).resolveTopicCategory(label);
  if (!topic) throw new FactloomError("unknown_topic", `There is no topic "${label}".`);
  return topic.id;
}

export function describeStory({ title, topic, category, confidence, articleCount, publishers }: Story): string[] {
  const filing = topic ?? (category ? `no topic for "${category}"` : "no topic");
  return [
    title,
    `  ${filing} · confidence ${Math.round(confidence)} · ${counted(articleCount, "article")} from ${
      publishers.join(", ")
    }`,
  ];
}

/** A fact chosen by rule is its own quote, which is then shown once. */
export function describeFact({ statement, evidence }: Fact): string[] {
  const isQuote = evidence.some(({ quote }) => quote === statement);
  return [
    isQuote ? `“${statement}”` : statement,
    ...evidence.map(({ quote, url, publisher }) => `  ${quote === statement ? "" : `“${quote}” `}${url ?? publisher}`),
  ];
}
