import type { Redis } from "@upstash/redis";
import type { Secrets } from "./secrets.ts";

const TIMEOUT_MS = 3000;

/** Upstash, or null if it is not set. It never retries: a lost reply could repeat a command, and all can do without it. */
export async function connectRedis(secrets: Secrets): Promise<Redis | null> {
  const { UPSTASH_REDIS_REST_URL: url, UPSTASH_REDIS_REST_TOKEN: token } = secrets;
  if (!url || !token) return null;
  const { Redis } = await import("@upstash/redis");
  return new Redis({ url, token, retry: false, signal: () => AbortSignal.timeout(TIMEOUT_MS) });
}
