import { Command } from "@commander-js/extra-typings";
import { FactloomError } from "../../shared/platform/errors.ts";
import { createReader } from "../../shared/reading/reader.ts";
import type { Change, WholeStory } from "../../shared/reading/shapes.ts";
import { instant, storyId, targetCommand, wholeNumber, workspaceId } from "../options.ts";
import { printResult } from "../output.ts";
import { collectPages, describeArticle, describeFact, describeStory, MAX_LISTED } from "../reports.ts";
import { withTarget } from "../target.ts";
import { synthesesCommand } from "./stories-syntheses.ts";

const list = targetCommand("list", "list stories, highest confidence first")
  .option("--topic <topic>", "only this topic and its subcategories")
  .option("--language <tag>", "only this language")
  .option("--source <id>", "only those that this source has carried")
  .option("--since <time>", "only those with an article from this time on", instant)
  .option("--until <time>", "only those whose latest article is earlier than this", instant)
  .option("--workspace <id>", "what this workspace reads, in place of what is shared", workspaceId)
  .option("--limit <n>", "how many", wholeNumber(1, MAX_LISTED), 20)
  .action(({ topic, language, source, since, until, workspace, limit, ...options }) =>
    withTarget(options, "reads", async ({ db }) => {
      const stories = await collectPages(limit, async (paging) => {
        const page = await createReader(db).listStories({
          topic,
          language,
          source,
          since,
          until,
          workspace,
          ...paging,
        });
        return [page.stories, page.cursor];
      });
      printResult(
        options,
        stories,
        () =>
          stories.length > 0 ? stories.flatMap((story) => [...describeStory(story), `  ${story.id}`]) : "No stories.",
      );
    })
  );

const show = targetCommand("show", "show one story with its confidence, articles and facts")
  .argument("<id>", "also that of a story which has been merged", storyId)
  .action((id, options) =>
    withTarget(options, "reads", async ({ db }) => {
      const story = await createReader(db).getStory(id);
      if (!story) throw new FactloomError("not_found", `There is no story ${id}.`);
      printResult(options, story, describeWholeStory);
    })
  );

const search = targetCommand("search", "find articles by their headline and snippet, the latest first")
  .argument("<query...>", 'words, "a phrase", or, -word')
  .option("--topic <topic>", "only this topic and its subcategories")
  .option("--language <tag>", "only this language")
  .option("--workspace <id>", "what this workspace reads, in place of what is shared", workspaceId)
  .option("--limit <n>", "how many", wholeNumber(1, MAX_LISTED), 20)
  .action((words, { topic, language, workspace, limit, ...options }) =>
    withTarget(options, "reads", async ({ db }) => {
      const articles = await collectPages(limit, async (paging) => {
        const page = await createReader(db).searchArticles(words.join(" "), { topic, language, workspace, ...paging });
        return [page.articles, page.cursor];
      });
      printResult(options, articles, () =>
        articles.length > 0
          ? articles.flatMap((article) => [...describeArticle(article), `  story ${article.storyId ?? "to come"}`])
          : "Nothing matches.");
    })
  );

const changes = targetCommand("changes", "show a page of what has happened to stories and facts")
  .option("--cursor <cursor>", 'from the page before, or "now" (default: the oldest change)')
  .option("--query <query>", "only what matches")
  .option("--workspace <id>", "what this workspace reads, in place of what is shared", workspaceId)
  .option("--limit <n>", "how many", wholeNumber(1, 1000), 100)
  .action(({ cursor, query, workspace, limit, ...options }) =>
    withTarget(options, "reads", async ({ db }) => {
      printResult(options, await createReader(db).getChanges({ cursor, query, workspace, limit }), (page) => [
        ...page.changes.map(describeChange),
        `${page.hasMore ? "There is more" : "That is all for now"}. Go on with --cursor ${page.cursor}`,
      ]);
    })
  );

function describeWholeStory(story: WholeStory): string[] {
  const { sources, tier, agreement, recency } = story.confidenceParts;
  return [
    ...describeStory(story),
    `  sources ${sources}/30 · tier ${tier}/25 · agreement ${agreement}/25 · recency ${recency}/20`,
    ...story.citations.flatMap((
      { text, articles },
    ) => ["", text, ...articles.map(({ url, publisher }) => `  ${url ?? publisher}`)]),
    "",
    ...story.articles.flatMap(describeArticle),
    "",
    ...story.facts.flatMap(describeFact),
  ];
}

function describeChange(change: Change): string {
  const subject = "story" in change ? change.story.title : "fact" in change ? change.fact.statement : "";
  return `${change.type} ${change.id} ${"mergedInto" in change ? `into ${change.mergedInto}` : subject}`.trimEnd();
}

export const storiesCommand = new Command("stories").description("read stories")
  .addCommand(list).addCommand(show).addCommand(search).addCommand(changes).addCommand(synthesesCommand);
