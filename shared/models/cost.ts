import { z } from "zod";
import type { Prices } from "./known-models.ts";

const count = z.int32().nonnegative();

export const usageSchema = z.object({
  // No prompt is empty. Some servers report zeros when they have not counted.
  prompt_tokens: count.positive(),
  completion_tokens: count,
  total_tokens: count.nullish(),
  prompt_tokens_details: z.object({ cached_tokens: count.nullish(), cache_write_tokens: count.nullish() }).nullish(),
}).transform(({ prompt_tokens, completion_tokens, total_tokens, prompt_tokens_details }) => ({
  input: prompt_tokens,
  cached: prompt_tokens_details?.cached_tokens ?? 0,
  cacheWritten: prompt_tokens_details?.cache_write_tokens ?? 0,
  // Gemini bills thinking, but shows it only in the total.
  output: Math.max(completion_tokens, (total_tokens ?? 0) - prompt_tokens),
}));

/** In tokens. What was read from the cache, or written to it, is a part of the input. */
export type Usage = z.infer<typeof usageSchema>;

export const NO_USAGE: Usage = { input: 0, cached: 0, cacheWritten: 0, output: 0 };

export function costOf({ input, cached, cacheWritten, output }: Usage, prices: Prices): number {
  return (
    Math.max(0, input - cached - cacheWritten) * prices.input + cached * (prices.cachedInput ?? prices.input) +
    cacheWritten * (prices.cacheWrite ?? prices.input) + output * prices.output
  ) / 1e6;
}

/** No token is shorter than a byte, so this holds for any tokeniser and any language. */
export function mostCostOf(requestBytes: number, outputCap: number, prices: Prices): number {
  return costOf({ input: requestBytes, cached: 0, cacheWritten: requestBytes, output: outputCap }, prices);
}
