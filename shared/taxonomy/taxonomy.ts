import { allRows, dataOf, type Db } from "../platform/database.ts";
import type { Tables } from "../platform/database.types.ts";

export type TopicCategory = Tables<"topic_categories">;

export interface Taxonomy {
  /** The active category for a label, or null. The database logs a miss. */
  resolveTopicCategory(slug: string, options?: { provider?: string; storyId?: string }): Promise<TopicCategory | null>;
  /** Roots first. A `maxDepth` of 0 gives only the roots. */
  getActiveTopicCategories(options?: { maxDepth?: number }): Promise<TopicCategory[]>;
  /** The slugs that a news API accepts in requests. */
  getProviderCategories(provider: string): Promise<string[]>;
}

export function createTaxonomy(db: Pick<Db, "rpc">): Taxonomy {
  return {
    resolveTopicCategory: (slug, { provider, storyId } = {}) =>
      dataOf(db.rpc("resolve_topic_category", { slug, provider, story_id: storyId }).maybeSingle()),
    getActiveTopicCategories: ({ maxDepth } = {}) =>
      allRows((from, to) => db.rpc("get_active_topic_categories", { max_depth: maxDepth }).range(from, to)),
    getProviderCategories: (provider) => dataOf(db.rpc("get_provider_categories", { provider })),
  };
}
