import { answerOf, type Db } from "../platform/database.ts";
import type { Article, Change, Story, WholeStory } from "./shapes.ts";

interface Listing {
  /** From the page before. */
  cursor?: string | null;
  /** At most 100, or 1,000 with the secret key. */
  limit?: number;
  /** Only what this workspace's sources have carried, its own among them. Without it, only what is shared. */
  workspace?: string;
}

interface Filter extends Listing {
  /** With its subcategories. */
  topic?: string;
  language?: string;
}

export interface Reader {
  /** The most trusted first. `since` and `until` bound the time of a story's latest article. */
  listStories(
    filter?: Filter & { source?: string; since?: string; until?: string },
  ): Promise<{ stories: Story[]; cursor: string | null }>;
  /** The id of a merged story gives the story that it became. */
  getStory(id: string): Promise<WholeStory | null>;
  /** Takes words, "a phrase", or, and -word. The latest stored first. */
  searchArticles(query: string, filter?: Filter): Promise<{ articles: Article[]; cursor: string | null }>;
  /** Go on while `hasMore`, even after an empty page. The cursor "now" skips the past. */
  getChanges(from?: Listing & { query?: string }): Promise<{ changes: Change[]; cursor: string; hasMore: boolean }>;
}

export function createReader(db: Pick<Db, "rpc">): Reader {
  const paged = <Options extends Listing>({ cursor, limit, ...rest }: Options) => ({
    ...rest,
    cursor: cursor ?? undefined,
    max_count: limit,
  });

  return {
    listStories: (filter = {}) => answerOf(db.rpc("list_stories", paged(filter))),
    getStory: (story_id) => answerOf(db.rpc("get_story", { story_id })),
    searchArticles: (query, filter = {}) => answerOf(db.rpc("search_articles", { query, ...paged(filter) })),
    getChanges: (from = {}) => answerOf(db.rpc("get_changes", paged(from))),
  };
}
