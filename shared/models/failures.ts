import { FactloomError } from "../platform/errors.ts";

/** Failures that the prompt may have caused. Each costs its jobs an attempt. */
const BAD_ANSWERS = {
  refused: "The model refused to answer.",
  truncated: "The model's answer was cut off.",
  bad_answer: "The model's answer is not in the shape that was asked for.",
  too_slow: "The model answered later calls, but not this one in time.",
  bad_request: "The provider refused the request.",
};

/** Failures of the provider, with how long the key rests after the first in a row, the second, and so on. */
const PAUSE_SECONDS = {
  rate_limited: [1, 1, 2, 4, 8, 120],
  outage: [1, 30, 120, 300],
  timeout: [1, 60, 300, 900],
  quota_spent: [900],
  bad_key: [900],
  unknown_model: [900],
  bad_parameter: [900],
};

const MAX_PAUSE_SECONDS = 3600;
const SPENT = /insufficient_quota|credit.balance|(usage|spend)_limit_exceeded/;

export type BadAnswer = keyof typeof BAD_ANSWERS;
export type ProviderFailure = keyof typeof PAUSE_SECONDS;

export function badAnswer(failure: BadAnswer, detail?: string): FactloomError {
  return new FactloomError(`model_${failure}`, [BAD_ANSWERS[failure], detail].filter(Boolean).join(" "));
}

export function isBadAnswer(error: unknown): error is FactloomError {
  return error instanceof FactloomError && Object.keys(BAD_ANSWERS).some((name) => error.code === `model_${name}`);
}

export function isProviderFailure(outcome: string): outcome is ProviderFailure {
  return outcome in PAUSE_SECONDS;
}

export function pausesFor(failure: ProviderFailure, headers?: Headers): number[] {
  const asked = Number(headers?.get("retry-after-ms")) / 1000 || Number(headers?.get("retry-after")) || 0;
  return PAUSE_SECONDS[failure].map((seconds) => Math.min(MAX_PAUSE_SECONDS, Math.max(seconds, Math.ceil(asked))));
}

/** Only OpenAI has a code for everything. The others tell some failures apart by their message alone. */
export function classifyRefusal(
  { status, code, type, param, message }: {
    status: number;
    code?: unknown;
    type?: unknown;
    param?: unknown;
    message: string;
  },
): ProviderFailure | "bad_request" {
  const said = `${code} ${type} ${message}`;
  if (status === 402 || SPENT.test(said)) return "quota_spent";
  if (status === 404 || code === "model_not_found") return "unknown_model";
  if (status === 401 || status === 403 || /API key (not valid|expired)|valid API key/i.test(said)) return "bad_key";
  // Larger than the whole limit for a minute, so that no wait would help.
  if (status === 429) return /request too large/i.test(said) ? "bad_request" : "rate_limited";
  if (/unsupported_(parameter|value)|unknown_parameter/.test(said) || param === "reasoning_effort") {
    return "bad_parameter";
  }
  return [400, 413, 422].includes(status) ? "bad_request" : "outage";
}
