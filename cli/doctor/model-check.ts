import { areModelsOn } from "../../shared/models/model-settings.ts";
import { opensAProvider } from "../../shared/models/providers.ts";
import { trialSchema } from "../../shared/models/try-models.ts";
import { WAITS } from "../../shared/models/waits.ts";
import type { Services } from "../../shared/platform/services.ts";
import { callFunction } from "../functions.ts";
import { dollars, SAMPLE_IGNORES_KEYS } from "../model-notes.ts";
import { sampleOriginOf } from "../sample-store.ts";
import type { Target } from "../target.ts";
import { failed, type Finding, noted, ok } from "./check.ts";

/** The worker makes the call, since only it has the keys. */
export async function checkModels(target: Target, { secrets }: Services): Promise<Finding> {
  if (await sampleOriginOf(target.db)) return noted(SAMPLE_IGNORES_KEYS);
  if (!await areModelsOn(target.db)) {
    return opensAProvider(secrets)
      ? noted("A key is set, but no daily cap, so no model is called.", WAITS.models_off.remedy)
      : noted("Off, and not required. docs/models.md says how to turn them on.");
  }

  const { report: trial } = await callFunction(target, "worker", trialSchema, { onlyTryModels: true });
  if ("model" in trial) return ok(`${trial.model} answered in ${trial.durationMs} ms, for ${dollars(trial.costUsd)}.`);
  if (!trial.reason) return failed(trial.problem, "Choose a model that supports structured output.");
  const { stops, remedy } = WAITS[trial.reason];
  const isBroken = stops === "kind" && trial.reason !== "rate_limited" && trial.reason !== "task_off";
  return (isBroken ? failed : noted)(trial.problem, remedy);
}
