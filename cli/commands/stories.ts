import { Command } from "@commander-js/extra-typings";
import { targetCommand, wholeNumber } from "../options.ts";
import { printResult } from "../output.ts";
import { describeStory, listStories, MAX_LISTED } from "../reports.ts";
import { withTarget } from "../target.ts";

const list = targetCommand("list", "list stories, highest confidence first")
  .option("--topic <topic>", "only this topic and its subcategories")
  .option("--limit <n>", "how many", wholeNumber(1, MAX_LISTED), 20)
  .action((options) =>
    withTarget(options, "reads", async ({ db }) => {
      printResult(options, await listStories(db, options), (stories) =>
        stories.length > 0 ? stories.flatMap((story) => [...describeStory(story), `  ${story.id}`]) : "No stories.");
    })
  );

export const storiesCommand = new Command("stories").description("read stories").addCommand(list);
