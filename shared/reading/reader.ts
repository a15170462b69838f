import { z } from "zod";
import { answerOf, type Db } from "../platform/database.ts";
import { getFact, listFacts } from "./facts.ts";
import type { Article, Change, Fact, Story, WholeStory } from "./shapes.ts";

const listingSchema = z.object({
  cursor: z.string().nullish().describe("From the page before."),
  limit: z.int().optional().describe("At most 100, or 1,000 with the secret key."),
  workspace: z.uuid().optional()
    .describe("Only what this workspace's sources have carried, its own among them. Without it, only what is shared."),
});

export const articleFilterSchema = listingSchema.extend({
  topic: z.string().optional().describe("With its subcategories."),
  language: z.string().optional(),
});

export const storyFilterSchema = articleFilterSchema.extend({
  source: z.string().optional().describe("Only those that this source has carried."),
  since: z.string().optional().describe("Only those with an article from this time on."),
  until: z.string().optional().describe("Only those whose latest article is earlier than this."),
});

export const changeFilterSchema = listingSchema.extend({ query: z.string().optional() });

export interface Reader {
  /** The most trusted first. */
  listStories(filter?: z.infer<typeof storyFilterSchema>): Promise<{ stories: Story[]; cursor: string | null }>;
  /** The id of a merged story gives the story that it became. */
  getStory(id: string): Promise<WholeStory | null>;
  /** The newest first. */
  listFacts(filter?: Parameters<typeof listFacts>[1]): ReturnType<typeof listFacts>;
  getFact(id: string): Promise<Fact | null>;
  /** Takes words, "a phrase", or, and -word. The latest stored first. */
  searchArticles(
    query: string,
    filter?: z.infer<typeof articleFilterSchema>,
  ): Promise<{ articles: Article[]; cursor: string | null }>;
  /** Go on while `hasMore`, even after an empty page. The cursor "now" skips the past. */
  getChanges(
    from?: z.infer<typeof changeFilterSchema>,
  ): Promise<{ changes: Change[]; cursor: string; hasMore: boolean }>;
}

export function createReader(db: Pick<Db, "rpc">): Reader {
  const paged = <Options extends z.infer<typeof listingSchema>>({ cursor, limit, ...rest }: Options) => ({
    ...rest,
    cursor: cursor ?? undefined,
    max_count: limit,
  });

  return {
    listStories: (filter = {}) => answerOf(db.rpc("list_stories", paged(filter))),
    getStory: (story_id) => answerOf(db.rpc("get_story", { story_id })),
    listFacts: (filter) => listFacts(db, filter),
    getFact: (id) => getFact(db, id),
    searchArticles: (query, filter = {}) => answerOf(db.rpc("search_articles", { query, ...paged(filter) })),
    getChanges: (from = {}) => answerOf(db.rpc("get_changes", paged(from))),
  };
}
