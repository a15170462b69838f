import { z } from "zod";
import { answerOf, type Db } from "../platform/database.ts";
import { type Fact, factSchema } from "./shapes.ts";

export const factFilterSchema = z.object({
  workspace: z.uuid().optional()
    .describe("Its own facts, and those of the stories that its sources carried. Without it, only what is shared."),
  topic: z.string().optional().describe("With its subcategories."),
  language: z.string().optional(),
  storyId: z.uuid().optional(),
  sourceType: factSchema.shape.sourceType.optional(),
  cursor: z.string().nullish().describe("From the page before."),
  limit: z.int().optional().describe("At most 100, or 1,000 with the secret key."),
});

export type FactFilter = z.infer<typeof factFilterSchema>;

export interface FactPage<Card = Fact> {
  facts: Card[];
  cursor: string | null;
}

export function filterArguments({ workspace, topic, language, storyId, sourceType, cursor, limit }: FactFilter) {
  const paging = { cursor: cursor ?? undefined, max_count: limit };
  return { workspace, topic, language, story_id: storyId, source_type: sourceType, ...paging };
}

/** Public facts, the newest first. */
export function listFacts(db: Pick<Db, "rpc">, filter: FactFilter = {}): Promise<FactPage> {
  return answerOf(db.rpc("list_facts", filterArguments(filter)));
}

/** The id of a merged fact gives the fact that it became. */
export function getFact(db: Pick<Db, "rpc">, fact_id: string): Promise<Fact | null> {
  return answerOf(db.rpc("get_fact", { fact_id }));
}
