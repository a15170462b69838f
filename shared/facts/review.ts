// What editors do with facts. Each call needs the role editor or super_admin, or the secret key.

import { z } from "zod";
import { answerOf, type Db } from "../platform/database.ts";
import { type FactFilter, type FactPage, filterArguments } from "../reading/facts.ts";
import { factSchema, namedFactSchema } from "../reading/shapes.ts";

/** The statuses, with validated facts that are not yet published set apart as drafts. */
export const STANDINGS = ["validated", "draft", "pending", "disputed", "rejected", "withdrawn"] as const;

export const reviewedFactSchema = factSchema.extend({
  checkedBy: z.enum([...factSchema.shape.checkedBy.options, "schema"]).nullable().describe("Null while it is pending."),
  status: z.enum(STANDINGS).exclude(["draft"]),
  reason: z.string().nullable(),
  isPublished: z.boolean(),
  mergedInto: z.uuid().nullable(),
  conflictsWith: z.array(namedFactSchema).describe("The facts that dispute it, or that have made it out of date."),
});

export type Standing = typeof STANDINGS[number];
export type ReviewedFact = z.infer<typeof reviewedFactSchema>;

export function reviewFacts(db: Db, status: Standing, filter: FactFilter = {}): Promise<FactPage<ReviewedFact>> {
  return answerOf(db.rpc("review_facts", { status, ...filterArguments(filter) }));
}

/** All of them or, if one is unknown, none. */
export function retractFacts(db: Db, fact_ids: string[]): Promise<ReviewedFact[]> {
  return answerOf(db.rpc("retract_facts", { fact_ids }));
}

export function approveFacts(db: Db, fact_ids: string[]): Promise<ReviewedFact[]> {
  return answerOf(db.rpc("approve_facts", { fact_ids }));
}

export function editFact(db: Db, fact_id: string, statement: string): Promise<ReviewedFact> {
  return answerOf(db.rpc("edit_fact", { fact_id, statement }));
}
