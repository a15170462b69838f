import { resolveEnv } from "@supabase/server/core";
import { realOutside } from "./guarded-fetch.ts";
import { createPlatform, type Handler, type HandlerFactory } from "./platform.ts";

declare const EdgeRuntime: { waitUntil(work: Promise<unknown>): void };

/** What loading a function's modules has cost before its first request. */
const BOOT_CPU_MS = 150;

/** Makes a handler for Supabase's edge runtime, where one worker, and so one meter, serves many requests. */
export function onHost(createHandler: HandlerFactory): Handler {
  const { data: env, error } = resolveEnv();
  if (error) throw error;
  const parts = {
    apiUrl: env.url,
    apiFetch: fetch,
    outside: realOutside(),
    meter: { usedMs: BOOT_CPU_MS },
    secretKeys: env.secretKeys,
    publishableKey: Object.values(env.publishableKeys)[0],
    waitUntil: (work: Promise<unknown>) => EdgeRuntime.waitUntil(work),
  };
  return (request) => createHandler(createPlatform(parts))(request);
}
