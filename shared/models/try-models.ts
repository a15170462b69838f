import { z } from "zod";
import { dataOf } from "../platform/database.ts";
import type { Platform } from "../platform/platform.ts";
import { callModel } from "./call-model.ts";
import { badAnswer, isProviderFailure } from "./failures.ts";
import { loadModelSettings, TASKS } from "./model-settings.ts";
import { routeFor } from "./route.ts";
import { ModelWait, WAIT_REASONS } from "./waits.ts";

const PROMPT = {
  name: "doctor",
  instructions: "Give the city that the text names.",
  input: "The ferry left Lisbon at noon.",
  schema: z.object({ city: z.string() }),
  maxOutputTokens: 50,
};

export const trialSchema = z.union([
  z.object({ model: z.string(), costUsd: z.number(), durationMs: z.number() }),
  z.object({ problem: z.string(), reason: z.enum(WAIT_REASONS).optional() }),
]);

export type Trial = z.infer<typeof trialSchema>;

/** Sees that every task has a model with a price and a key, and makes one small call, which is capped and logged too. */
export async function tryModels(platform: Platform): Promise<Trial> {
  try {
    return await makeTrialCall(platform);
  } catch (error) {
    if (error instanceof ModelWait) return { problem: error.message, reason: error.reason };
    throw error;
  }
}

async function makeTrialCall(platform: Platform): Promise<Trial> {
  const settings = await loadModelSettings(platform.db);
  const [route] = TASKS.filter(settings.modelNameFor).map((task) => {
    const route = routeFor(task, settings, platform.secrets);
    if (route instanceof ModelWait) throw route;
    return route;
  });
  if (!route) throw new ModelWait("task_off");

  await dataOf(platform.db.rpc("end_model_pauses"));
  const { outcome, detail, costUsd, durationMs } = await callModel(
    platform,
    { settings, route, purpose: "doctor" },
    PROMPT,
  );
  if (outcome === "answered") return { model: route.model.name, costUsd, durationMs };
  if (outcome === "lost") throw new ModelWait("out_of_time");
  if (!isProviderFailure(outcome)) return { problem: badAnswer(outcome, detail).message };
  return { problem: [new ModelWait(outcome, 0, route.model.name).message, detail].join(" ").trim(), reason: outcome };
}
