import { z } from "zod";
import { type ModelJobKind, modelJobs } from "../models/model-jobs.ts";
import { dataOf } from "../platform/database.ts";
import { checkPrompt, verdictsOf } from "./check-prompt.ts";

const payloadSchema = z.object({
  workspaceId: z.string().nullable(),
  seedJobId: z.int().optional(),
  factIds: z.array(z.string()),
});
const pendingSchema = z.array(z.object({ id: z.string(), statement: z.string(), evidence: z.string().nullable() }));

/** A job has up to 20 facts, and one from the news about three. */
export const CHECK_FACTS: ModelJobKind<z.infer<typeof payloadSchema>> = {
  name: "check_facts",
  task: "verification",
  payload: payloadSchema,
  batchSize: 5,
};

/** Has a model judge pending facts, whatever made them. It is shown nothing but each statement and its evidence. */
export const checkFacts = modelJobs(CHECK_FACTS, async ({ db }, jobs, ask) => {
  const fact_ids = jobs.flatMap(({ payload }) => payload.factIds);
  const facts = pendingSchema.parse(await dataOf(db.rpc("read_pending_facts", { fact_ids })));
  const given = facts.length > 0 ? verdictsOf((await ask(checkPrompt(facts))).answer, facts.length) : [];

  const verdicts = facts.map(({ id }, index) => ({ id, verdict: given[index] }));
  const leases = jobs.map(({ lease }) => lease);
  return z.record(z.string(), z.number()).parse(await dataOf(db.rpc("commit_fact_checks", { leases, verdicts })));
});
