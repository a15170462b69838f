import { z } from "zod";
import type { Draft } from "./dealer.ts";
import { isSensitive } from "./sensitivity.ts";

/** A validated fact, as private.challenge_sources gives it. */
export const sourceFactSchema = z.object({
  id: z.string(),
  /** Challenges are stored only if the fact is still this one. */
  version: z.number(),
  statement: z.string(),
  subject: z.string().nullable(),
  language: z.string(),
  /** The headline of its story, or the column of its cell. */
  heading: z.string().nullable(),
  /** The day of the first report, for news. */
  reportedOn: z.string().nullable(),
});

export type SourceFact = z.infer<typeof sourceFactSchema>;

/** What the commit functions take for one fact. */
export function resultOf(fact: SourceFact, method: "rule" | "model" | "written", drafts: Draft[], isFlagged = false) {
  return {
    id: fact.id,
    version: fact.version,
    method,
    reported_on: fact.reportedOn,
    is_sensitive: isFlagged || isSensitive(fact),
    challenges: drafts.map((draft) => ({ ...draft })),
  };
}
