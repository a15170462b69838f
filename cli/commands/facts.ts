import { Command, InvalidArgumentError } from "@commander-js/extra-typings";
import { validate as isUuid } from "uuid";
import { targetCommand, wholeNumber } from "../options.ts";
import { printResult } from "../output.ts";
import { describeFact, listFacts, MAX_LISTED } from "../reports.ts";
import { withTarget } from "../target.ts";

function storyId(text: string): string {
  if (isUuid(text)) return text;
  throw new InvalidArgumentError("Give an id from: factloom stories list");
}

const list = targetCommand("list", "list facts with their quotes, newest first")
  .option("--topic <topic>", "only this topic and its subcategories")
  .option("--story <id>", "only this story", storyId)
  .option("--limit <n>", "how many", wholeNumber(1, MAX_LISTED), 20)
  .action((options) =>
    withTarget(options, "reads", async ({ db }) => {
      const facts = await listFacts(db, { ...options, storyIds: options.story ? [options.story] : undefined });
      printResult(options, facts, () => facts.length > 0 ? facts.flatMap(describeFact) : "No facts.");
    })
  );

export const factsCommand = new Command("facts").description("read facts").addCommand(list);
