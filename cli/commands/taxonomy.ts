import { Command } from "@commander-js/extra-typings";
import { createTaxonomy } from "../../shared/taxonomy/taxonomy.ts";
import { targetCommand } from "../options.ts";
import { printResult } from "../output.ts";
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

export const taxonomyCommand = new Command("taxonomy").description("work with topics").addCommand(resolve);
