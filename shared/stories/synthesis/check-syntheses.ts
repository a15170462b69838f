import { z } from "zod";
import { type ModelJobKind, modelJobs } from "../../models/model-jobs.ts";
import { dataOf } from "../../platform/database.ts";
import { checkPrompt, verdictsOf } from "../../validation/check-prompt.ts";
import { type Draft, draftSchema } from "./judge-synthesis.ts";

const payloadSchema = z.object({ workspaceId: z.string().nullable(), storyId: z.string() });

export const CHECK_SYNTHESIS: ModelJobKind<z.infer<typeof payloadSchema>> = {
  name: "check_synthesis",
  task: "verification",
  payload: payloadSchema,
  batchSize: 5,
};

export const unsettledIn = (draft: Draft) =>
  draft.flatMap(({ text, evidence }) => evidence ? { statement: text, evidence } : []);

/** Has a second model judge the paraphrases in some drafts, as it judges those of facts. */
export const checkSyntheses = modelJobs(CHECK_SYNTHESIS, async ({ db }, jobs, ask) => {
  const rows = await dataOf(
    db.from("story_syntheses").select("story_id, attempt_count, draft")
      .in("story_id", jobs.map(({ payload }) => payload.storyId)).not("draft", "is", null),
  );
  const claims = rows.flatMap(({ story_id, draft }) =>
    unsettledIn(draftSchema.parse(draft)).map((claim) => ({ ...claim, story_id }))
  );
  const given = claims.length > 0 ? verdictsOf((await ask(checkPrompt(claims))).answer, claims.length) : [];
  const failed = new Set(claims.filter((_, index) => given[index] !== "true").map(({ story_id }) => story_id));

  const verdicts = rows.map(({ story_id, attempt_count }) => ({
    storyId: story_id,
    attempt: attempt_count,
    outcome: failed.has(story_id) ? "model_check_failed" : "passed",
  }));
  const counts = await dataOf(db.rpc("commit_synthesis_checks", { leases: jobs.map(({ lease }) => lease), verdicts }));
  return z.record(z.string(), z.number()).parse(counts);
});
