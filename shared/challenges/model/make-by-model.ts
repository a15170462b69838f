import { z } from "zod";
import { isBadAnswer } from "../../models/failures.ts";
import { type ModelJobKind, modelJobs } from "../../models/model-jobs.ts";
import { dataOf } from "../../platform/database.ts";
import { createDealer, dealtSchema } from "../dealer.ts";
import { resultOf, sourceFactSchema } from "../source-fact.ts";
import { fromProposal } from "./from-proposal.ts";
import { challengePrompt, type Proposal } from "./prompt.ts";

const payloadSchema = z.object({
  ticket: z.string(),
  workspaceId: z.string().nullable(),
  seedJobId: z.int().nullable(),
});
const readingSchema = z.object({ facts: z.array(sourceFactSchema), dealt: dealtSchema });

/** A job is a ticket for one call, which goes to whichever facts are the best when its turn comes. */
const WRITE_CHALLENGES: ModelJobKind<z.infer<typeof payloadSchema>> = {
  name: "write_challenges",
  payload: payloadSchema,
  batchSize: 1,
  task: "challenges",
};

/** Has a model write challenges. Where it gives none that will do, the fact keeps those made by rule. */
export const makeChallengesByModel = modelJobs(WRITE_CHALLENGES, async ({ db, budget }, [job], ask) => {
  const { facts, dealt } = readingSchema.parse(
    await dataOf(db.rpc("take_facts_for_challenges", { job: job!.payload })),
  );

  let proposals: Proposal[] = [];
  try {
    if (facts.length > 0) proposals = (await ask(challengePrompt(facts))).answer.facts;
  } catch (error) {
    if (!isBadAnswer(error)) throw error;
  }

  const results = budget.spend(() => {
    const dealer = createDealer(Math.random, dealt);
    return facts.flatMap((fact, place) => {
      const proposal = proposals.find(({ n }) => n === place + 1);
      return proposal ? resultOf(fact, "model", fromProposal(fact, proposal, dealer), proposal.grim) : [];
    });
  });
  const modelChallenges = await dataOf(db.rpc("commit_model_challenges", { lease: job!.lease, results }));
  return { jobs: 1, modelChallenges };
});
