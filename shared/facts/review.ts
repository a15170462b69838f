// What editors do with facts. Each call needs the role editor or super_admin, or the secret key.

import { dataOf, type Db } from "../platform/database.ts";
import { type FactFilter, type FactPage, filterArguments } from "../reading/facts.ts";
import type { Fact } from "../reading/shapes.ts";

/** The statuses, with validated facts that are not yet published set apart as drafts. */
export const STANDINGS = ["validated", "draft", "pending", "disputed", "rejected", "withdrawn"] as const;

export type Standing = typeof STANDINGS[number];

export interface ReviewedFact extends Omit<Fact, "checkedBy"> {
  /** Null while it is pending. */
  checkedBy: Fact["checkedBy"] | "schema" | null;
  status: Exclude<Standing, "draft">;
  reason: string | null;
  isPublished: boolean;
  mergedInto: string | null;
  /** The facts that dispute it, or that have made it out of date. */
  conflictsWith: Pick<Fact, "id" | "statement">[];
}

// The generated types know these answers only as JSON.
const answerOf = <Answer>(call: Parameters<typeof dataOf<unknown>>[0]) => dataOf(call) as Promise<Answer>;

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
