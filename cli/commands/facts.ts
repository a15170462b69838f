import { Command } from "@commander-js/extra-typings";
import { dataOf } from "../../shared/platform/database.ts";
import type { Fact } from "../../shared/reading/shapes.ts";
import { storyId, targetCommand, wholeNumber } from "../options.ts";
import { printResult } from "../output.ts";
import { describeFact, MAX_LISTED } from "../reports.ts";
import { withTarget } from "../target.ts";
import { factsCheckCommand } from "./facts-check.ts";

const list = targetCommand("list", "list facts with their quotes, newest first")
  .option("--topic <topic>", "only this topic and its subcategories")
  .option("--story <id>", "only this story", storyId)
  .option("--limit <n>", "how many", wholeNumber(1, MAX_LISTED), 20)
  .action(({ topic, story, limit, ...options }) =>
    withTarget(options, "reads", async ({ db }) => {
      const facts = await dataOf(
        db.rpc("report_facts", { max_count: limit, topic, story_id: story }),
      ) as unknown as Fact[];
      printResult(options, facts, () => facts.length > 0 ? facts.flatMap(describeFact) : "No facts.");
    })
  );

export const factsCommand = new Command("facts").description("read facts").addCommand(list).addCommand(
  factsCheckCommand,
);
