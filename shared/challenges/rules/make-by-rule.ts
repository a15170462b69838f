import { z } from "zod";
import { dataOf } from "../../platform/database.ts";
import { defer, type JobKind, workQueue } from "../../platform/queue.ts";
import { createDealer, dealtSchema, type Random, shuffled } from "../dealer.ts";
import { resultOf, sourceFactSchema } from "../source-fact.ts";
import { cellSchema, fromColumn, surveySchema } from "./from-cell.ts";
import { fromSentence } from "./from-sentence.ts";
import { fromWritten, writtenSchema } from "./from-written.ts";

const payloadSchema = z.object({ factIds: z.array(z.string()) });

const readingSchema = z.object({
  facts: z.array(
    sourceFactSchema.extend({ cell: cellSchema.nullable().catch(null), written: writtenSchema.nullable().catch(null) }),
  ),
  surveys: z.array(surveySchema),
  dealt: dealtSchema,
});

/** A job has up to 250 facts. Eight of them keep one call well under 0.4 s of CPU. */
export const MAKE_CHALLENGES: JobKind<z.infer<typeof payloadSchema>> = {
  name: "make_challenges",
  payload: payloadSchema,
  batchSize: 8,
};

/** Makes what challenges rules can of a batch of newly validated facts. */
export const makeChallengesByRule = workQueue(MAKE_CHALLENGES, async ({ db, budget }, jobs) => {
  const reading = await dataOf(
    db.rpc("read_for_challenges", { fact_ids: jobs.flatMap(({ payload }) => payload.factIds) }),
  );
  if (reading === null) {
    // The call went on surveying a large sheet's columns, and the next will go further.
    await defer(db, MAKE_CHALLENGES, jobs);
    return { challenges: 0 };
  }
  const results = budget.spend(() => challengesOf(readingSchema.parse(reading), Math.random));
  const leases = jobs.map(({ lease }) => lease);
  return { challenges: await dataOf(db.rpc("commit_rule_challenges", { leases, results })) };
});

export function challengesOf({ facts, surveys, dealt }: z.infer<typeof readingSchema>, random: Random) {
  const dealer = createDealer(random, dealt);
  // Written options are not ours to balance, so they keep a score of their own.
  const writtenDealer = createDealer(random);
  const columns = new Map(surveys.map((survey) => [`${survey.dataset} ${survey.column}`, fromColumn(survey)]));

  // In a sorted sheet's own order, like values would come in runs that the dealer has to turn down.
  return shuffled(facts, random).flatMap(({ cell, written, ...fact }) => {
    const drafts = written
      ? fromWritten(written, writtenDealer)
      : cell
      ? columns.get(`${cell.dataset} ${fact.heading}`)?.(fact, cell, dealer) ?? []
      : fromSentence(fact, dealer);
    return drafts.length > 0 ? resultOf(fact, written ? "written" : "rule", drafts) : [];
  });
}
