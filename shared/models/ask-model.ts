import type { Platform } from "../platform/platform.ts";
import { callModel, type Errand } from "./call-model.ts";
import { badAnswer, isProviderFailure } from "./failures.ts";
import { sitOut, timeToStart } from "./timing.ts";
import type { Prompt } from "./prompt.ts";
import { ModelWait } from "./waits.ts";

export type { Prompt };

export interface Reply<Answer> {
  answer: Answer;
  model: string;
  /** Of every call that it took. */
  costUsd: number;
}

/**
 * Gets a valid answer. It sits out short waits, and asks a second time after a malformed answer or, with twice the
 * room, after one that was cut off. Throws a ModelWait for what is no fault of the prompt, and otherwise a bad answer.
 */
export async function askModel<Answer>(
  platform: Platform,
  errand: Errand,
  prompt: Prompt<Answer>,
): Promise<Reply<Answer>> {
  let { timeoutMs } = errand.settings;
  let costUsd = 0;
  let isSecondTry = false;

  while (true) {
    const call = await callModel(platform, errand, prompt, timeoutMs).catch((error) => {
      if (error instanceof ModelWait && error.ms > 0) return sitOut(platform, error, timeoutMs);
      throw error;
    });
    if (!call) continue;

    costUsd += call.costUsd;
    if (call.outcome === "answered") return { answer: call.answer, model: errand.route.model.name, costUsd };
    if (call.outcome === "lost") throw new ModelWait("out_of_time");
    // That key now rests, so the next reservation gives another key or the time to wait.
    if (isProviderFailure(call.outcome)) continue;

    // Handing the job back instead would pay for the same first answer again and again.
    timeoutMs = Math.floor(Math.min(timeoutMs, timeToStart(platform, 0) * 0.75));
    const isWorthAsking = call.outcome === "truncated" || call.outcome === "bad_answer";
    if (isSecondTry || !isWorthAsking || timeoutMs < 2 * call.durationMs) throw badAnswer(call.outcome, call.detail);
    isSecondTry = true;
    if (call.outcome === "truncated") prompt = { ...prompt, maxOutputTokens: 2 * prompt.maxOutputTokens };
  }
}
