import { z } from "zod";
import type { Platform } from "./platform.ts";
import type { Secrets } from "./secrets.ts";

const UPSTASH_TIMEOUT_MS = 3000;

export const servicesSchema = z.object({
  /** Names only. */
  secrets: z.array(z.string()),
  upstash: z.enum(["not_set", "half_set", "failing", "working"]),
});

export type Services = z.infer<typeof servicesSchema>;

/** The outside services as a function sees them, since nothing else can read its secrets. */
export async function inspectServices({ secrets }: Pick<Platform, "secrets">): Promise<Services> {
  return { secrets: Object.keys(secrets), upstash: await tryUpstash(secrets) };
}

async function tryUpstash(secrets: Secrets): Promise<Services["upstash"]> {
  const { UPSTASH_REDIS_REST_URL: url, UPSTASH_REDIS_REST_TOKEN: token } = secrets;
  if (!url || !token) return url || token ? "half_set" : "not_set";
  const { Redis } = await import("@upstash/redis");
  try {
    const signal = () => AbortSignal.timeout(UPSTASH_TIMEOUT_MS);
    return await new Redis({ url, token, retry: false, signal }).ping() === "PONG" ? "working" : "failing";
  } catch {
    return "failing";
  }
}
