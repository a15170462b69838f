import { z } from "zod";
import { continueErasures } from "../../../shared/catalog/tenants/continue-erasures.ts";
import { makeChallengesByModel } from "../../../shared/challenges/model/make-by-model.ts";
import { makeChallengesByRule } from "../../../shared/challenges/rules/make-by-rule.ts";
import { readStories } from "../../../shared/facts/by-model/read-stories.ts";
import { extractFacts } from "../../../shared/facts/extract-facts.ts";
import { readWantedPages } from "../../../shared/ingest/pages/read-wanted-pages.ts";
import type { ModelWork } from "../../../shared/models/model-jobs.ts";
import { tryModels } from "../../../shared/models/try-models.ts";
import { workModelJobs } from "../../../shared/models/work-model-jobs.ts";
import { defineFunction } from "../../../shared/platform/edge-function.ts";
import { addCounts, type Step, takeTurns, upTo } from "../../../shared/platform/steps.ts";
import { SEEDING_MODEL_WORK } from "../../../shared/seeding/by-model/work.ts";
import { stateCells } from "../../../shared/seeding/cells/state-cells.ts";
import { placeArticles } from "../../../shared/stories/place-articles.ts";
import { checkSyntheses } from "../../../shared/stories/synthesis/check-syntheses.ts";
import { synthesiseStories } from "../../../shared/stories/synthesis/synthesise-stories.ts";
import { checkFacts } from "../../../shared/validation/check-facts.ts";

const STEPS: Step[] = [
  // Only one worker at a time can place a language's articles, so that work should not stop for what any other can do.
  upTo(3, placeArticles),
  readWantedPages,
  extractFacts,
  stateCells,
  continueErasures,
  makeChallengesByRule,
];
const MODEL_WORK: ModelWork[] = [
  readStories,
  checkFacts,
  makeChallengesByModel,
  ...SEEDING_MODEL_WORK,
  synthesiseStories,
  checkSyntheses,
];

export const createHandler = defineFunction({
  name: "worker",
  input: z.object({ onlyTryModels: z.boolean().optional() }),
  // Models come last, so that a slow one holds up nothing else. What arrives meanwhile wakes another worker.
  async run(platform, { onlyTryModels }) {
    if (onlyTryModels) return { report: await tryModels(platform), madeProgress: false };
    const { report, madeProgress } = await takeTurns(platform, STEPS);
    const done = await workModelJobs(platform, MODEL_WORK);
    return { report: addCounts(report, done), madeProgress: madeProgress || Object.values(done).some(Boolean) };
  },
  wakes: ["worker"],
});
