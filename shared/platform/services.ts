import { z } from "zod";
import type { Platform } from "./platform.ts";
import { connectRedis } from "./redis.ts";
import type { Secrets } from "./secrets.ts";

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
  try {
    const redis = await connectRedis(secrets);
    if (!redis) return secrets.UPSTASH_REDIS_REST_URL || secrets.UPSTASH_REDIS_REST_TOKEN ? "half_set" : "not_set";
    return await redis.ping() === "PONG" ? "working" : "failing";
  } catch {
    return "failing";
  }
}
