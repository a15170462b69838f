import { z } from "zod";
import { connectRedis } from "../platform/redis.ts";
import type { Secrets } from "../platform/secrets.ts";
import { descriptionSchema, type Listing, type SourceDescription } from "./description.ts";

const LIFETIME_MS = 5 * 60_000;

const copySchema = z.object({ expiresAt: z.number(), sources: z.array(descriptionSchema) });

type Copy = z.infer<typeof copySchema>;

export interface SourceCache {
  /** The key must change whenever the list does. Then no copy is stale, in any worker, and none need be deleted. */
  read(
    key: string,
    services: { secrets: Secrets; now(): Date },
    query: () => Promise<SourceDescription[]>,
  ): Promise<Listing>;
}

/** Three layers: the copies of this process, the loads that it has under way, and Upstash. No failure is kept. */
export function createSourceCache(): SourceCache {
  const copies = new Map<string, Copy>();
  const loads = new Map<string, Promise<Copy & Pick<Listing, "from">>>();

  return {
    async read(key, { secrets, now }, query) {
      const time = now().getTime();
      for (const [old, { expiresAt }] of copies) if (expiresAt <= time) copies.delete(old);
      const kept = copies.get(key);
      if (kept) return { from: "process", sources: kept.sources };

      const load = loads.get(key) ?? throughUpstash(key, secrets, time, query).finally(() => loads.delete(key));
      loads.set(key, load);
      const copy = await load;
      copies.set(key, copy);
      return { from: copy.from, sources: copy.sources };
    },
  };
}

// Upstash's errors quote the whole command, and the list can do without it, so they are dropped.
async function throughUpstash(
  key: string,
  secrets: Secrets,
  time: number,
  query: () => Promise<SourceDescription[]>,
): Promise<Copy & Pick<Listing, "from">> {
  const redis = await connectRedis(secrets).catch(() => null);
  const answer = await redis?.get(key).catch(() => undefined);
  const shared = copySchema.safeParse(answer).data;
  if (shared && shared.expiresAt > time) return { ...shared, from: "upstash" };

  const copy = { expiresAt: time + LIFETIME_MS, sources: await query() };
  // One that has just failed is not waited for twice.
  if (answer !== undefined) await redis?.set(key, copy, { px: LIFETIME_MS }).catch(() => null);
  return { ...copy, from: "database" };
}
