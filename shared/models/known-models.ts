import { z } from "zod";
import { PROVIDER_NAMES } from "./providers.ts";

export const modelSchema = z.object({
  name: z.string(),
  provider: z.enum(PROVIDER_NAMES),
  /** US dollars per million tokens. */
  prices: z.object({
    input: z.number(),
    output: z.number(),
    cachedInput: z.number().optional(),
    cacheWrite: z.number().optional(),
  }),
  pricedOn: z.iso.date(),
  /** Left out of the request when it is not given. */
  reasoningEffort: z.string().optional(),
  /** Whether it can be told what to cache. Otherwise it would charge extra to cache text that never comes again. */
  cachesOnRequest: z.boolean().optional(),
});

export type Model = z.infer<typeof modelSchema>;
export type Prices = Model["prices"];

const pricedOn = "2027-01-02";
const OPENAI = { provider: "openai", pricedOn, reasoningEffort: "none", cachesOnRequest: true } as const;
/** The least that every Gemini model accepts. */
const GEMINI = { provider: "gemini", pricedOn, reasoningEffort: "low" } as const;
const ANTHROPIC = { provider: "anthropic", pricedOn } as const;

/** Prices are those for prompts under 100,000 tokens, which is all that we send. */
export const KNOWN_MODELS: Model[] = [
  { name: "gpt-6-luna", ...OPENAI, prices: { input: 0.1, cachedInput: 0.01, cacheWrite: 0.125, output: 0.5 } },
  { name: "gpt-5.6-luna", ...OPENAI, prices: { input: 0.2, cachedInput: 0.02, cacheWrite: 0.25, output: 1.2 } },
  { name: "gpt-6.1-terra", ...OPENAI, prices: { input: 1, cachedInput: 0.05, cacheWrite: 1.25, output: 5 } },
  { name: "gemini-3.5-flash-lite", ...GEMINI, prices: { input: 0.3, cachedInput: 0.03, output: 2.5 } },
  { name: "gemini-3.8-flash", ...GEMINI, prices: { input: 1.5, cachedInput: 0.15, output: 7.5 } },
  { name: "claude-haiku-5-5", ...ANTHROPIC, prices: { input: 0.1, cachedInput: 0.01, cacheWrite: 0.125, output: 0.5 } },
  { name: "claude-haiku-4-5", ...ANTHROPIC, prices: { input: 1, cachedInput: 0.1, cacheWrite: 1.25, output: 5 } },
];
