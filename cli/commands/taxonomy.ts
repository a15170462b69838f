import { Command } from "@commander-js/extra-typings";
import { dataOf } from "../../shared/platform/database.ts";
import { createTaxonomy, type TopicCategory } from "../../shared/taxonomy/taxonomy.ts";
import { aliasSql } from "../alias-sql.ts";
import { targetCommand, wholeNumber } from "../options.ts";
import { columns, printResult } from "../output.ts";
import { withTarget } from "../target.ts";

const resolve = targetCommand("resolve", "find the topic for a category label")
  .argument("<slug>", "a slug, a name or a path such as music/hip-hop")
  .option("--provider <name>", "try this provider's own aliases before the universal ones")
  .action((slug, options) =>
    withTarget(options, "reads", async ({ db }) => {
      const topic = await createTaxonomy(db).resolveTopicCategory(slug, options);
      printResult(options, topic, () => topic ? `${topic.slug} (${topic.name})` : `No topic matches "${slug}".`);
    })
  );

const list = targetCommand("list", "show the tree of active topics")
  .action((options) =>
    withTarget(options, "reads", async ({ db }) => {
      const topics = await createTaxonomy(db).getActiveTopicCategories();
      printResult(options, topics, () => branchesUnder(null, Map.groupBy(topics, ({ parent_id }) => parent_id)));
    })
  );

const audit = targetCommand("audit", "list the labels that led to no topic, the most frequent first")
  .option("--sql", "print the INSERTs that would give them aliases")
  .option("--limit <n>", "how many", wholeNumber(1, 1000), 50)
  .action((options) =>
    withTarget(options, "reads", async ({ db }) => {
      const misses = await dataOf(db.from("unmapped_categories").select().limit(options.limit));
      printResult(options, misses, () => {
        if (options.sql) return misses.map(aliasSql);
        if (misses.length === 0) return "Every label has found its topic.";
        return columns([
          ["misses", "label", "provider", "latest", "suggestion", "example"],
          ...misses.map((miss) =>
            [
              miss.misses,
              miss.external_slug,
              miss.provider,
              miss.last_logged_at?.slice(0, 16),
              miss.suggested_topic,
              miss.example_headline,
            ]
              .map((cell) => cell ?? "-")
          ),
        ]);
      });
    })
  );

const alias = targetCommand("alias", "point a label at a topic, and re-file the stories and facts that it had missed")
  .argument("<label>")
  .argument("<topic>", "a slug from: factloom taxonomy list")
  .option("--provider <name>", "only for this news API's articles")
  .action((label, topic, { provider, ...options }) =>
    withTarget(options, "writes", async ({ db }) => {
      await dataOf(db.rpc("add_topic_alias", { label, topic, provider }));
      printResult(options, { label, topic, provider: provider ?? null }, () => `"${label}" now leads to ${topic}.`);
    })
  );

function branchesUnder(parentId: string | null, children: Map<string | null, TopicCategory[]>): string[] {
  return (children.get(parentId) ?? []).flatMap((
    { id, slug, depth },
  ) => [`${"  ".repeat(depth)}${slug}`, ...branchesUnder(id, children)]);
}

export const taxonomyCommand = new Command("taxonomy").description("work with topics")
  .addCommand(list).addCommand(resolve).addCommand(audit).addCommand(alias);
