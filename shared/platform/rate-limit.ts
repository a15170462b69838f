import type { Platform } from "./platform.ts";
import { connectRedis } from "./redis.ts";

const REFILL_EVERY_MS = 1000;
/** Once Upstash has failed, so that each call does not wait for it to fail again. */
const DO_WITHOUT_UPSTASH_MS = 30_000;
const MAX_LOCAL_BUCKETS = 10_000;

/** A bucket that starts full, and is refilled each second. */
export interface RateLimit {
  name: string;
  perMinute: number;
  /** The most that it holds, and so the most that can be taken at once. */
  burst: number;
}

export type Taking = { isAllowed: true } | { isAllowed: false; retryAfterMs: number };

// These outlive an invocation, so that all the invocations of one process share a limit.
const localBuckets = new Map<string, { tokens: number; refilledAt: number }>();
const upstashFailedAt = new Map<string | undefined, number>();

/**
 * Takes from a limit that all workers share through Upstash. Without Upstash, or while it fails, the limit is this
 * process's own. A refusal takes nothing, and a negative amount gives back.
 */
export async function takeFromLimit(
  platform: Pick<Platform, "secrets" | "budget" | "now">,
  limit: RateLimit,
  amount = 1,
): Promise<Taking> {
  const now = platform.now().getTime();
  const address = platform.secrets.UPSTASH_REDIS_REST_URL;
  if (now - (upstashFailedAt.get(address) ?? -Infinity) > DO_WITHOUT_UPSTASH_MS) {
    const taking = await takeShared(platform, limit, amount).catch(() => void upstashFailedAt.set(address, now));
    if (taking) return taking;
  }
  return takeLocal(limit, amount, now);
}

async function takeShared(
  { secrets, budget }: Pick<Platform, "secrets" | "budget">,
  { name, perMinute, burst }: RateLimit,
  amount: number,
): Promise<Taking | null> {
  const redis = await connectRedis(secrets);
  if (!redis) return null;
  const { Ratelimit } = await import("@upstash/ratelimit");
  const limiter = Ratelimit.tokenBucket(perMinute / 60, `${REFILL_EVERY_MS} ms`, burst);
  budget.chargeFetch(0);
  // Its cache would refuse a small amount after a large one, and its timeout would allow anything.
  const { success, reset } = await new Ratelimit({
    redis,
    limiter,
    prefix: "factloom:limit",
    ephemeralCache: false,
    timeout: 0,
  })
    .limit(name, { rate: amount });
  return success ? { isAllowed: true } : { isAllowed: false, retryAfterMs: Math.max(1, reset - Date.now()) };
}

function takeLocal({ name, perMinute, burst }: RateLimit, amount: number, now: number): Taking {
  const bucket = localBuckets.get(name) ?? { tokens: burst, refilledAt: now };
  const refills = Math.floor((now - bucket.refilledAt) / REFILL_EVERY_MS);
  if (refills > 0) {
    bucket.tokens = Math.min(burst, bucket.tokens + refills * perMinute / 60);
    bucket.refilledAt += refills * REFILL_EVERY_MS;
  }

  // A map keeps the order of insertion, so the first is the one unused for longest.
  localBuckets.delete(name);
  localBuckets.set(name, bucket);
  if (localBuckets.size > MAX_LOCAL_BUCKETS) localBuckets.delete(localBuckets.keys().next().value!);

  if (amount > bucket.tokens) return { isAllowed: false, retryAfterMs: bucket.refilledAt + REFILL_EVERY_MS - now };
  bucket.tokens -= amount;
  return { isAllowed: true };
}
