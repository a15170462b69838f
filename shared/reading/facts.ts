import { dataOf, type Db } from "../platform/database.ts";
import type { Fact } from "./shapes.ts";

export interface FactFilter {
  /** Its own facts, and those of the stories that its sources carried. With none, only what is shared. */
  workspace?: string;
  /** With its subcategories. */
  topic?: string;
  language?: string;
  storyId?: string;
  sourceType?: Fact["sourceType"];
  /** From the page before. */
  cursor?: string | null;
  /** At most 100, or 1,000 with the secret key. */
  limit?: number;
}

export interface FactPage<Card = Fact> {
  facts: Card[];
  cursor: string | null;
}

export function filterArguments({ workspace, topic, language, storyId, sourceType, cursor, limit }: FactFilter) {
  const paging = { cursor: cursor ?? undefined, max_count: limit };
  return { workspace, topic, language, story_id: storyId, source_type: sourceType, ...paging };
}

/** Public facts, the newest first. */
export async function listFacts(db: Pick<Db, "rpc">, filter: FactFilter = {}): Promise<FactPage> {
  return await dataOf(db.rpc("list_facts", filterArguments(filter))) as unknown as FactPage;
}

/** The id of a merged fact gives the fact that it became. */
export async function getFact(db: Pick<Db, "rpc">, fact_id: string): Promise<Fact | null> {
  return await dataOf(db.rpc("get_fact", { fact_id })) as unknown as Fact | null;
}
