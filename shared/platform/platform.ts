import { type Budget, type CpuMeter, createBudget } from "./budget.ts";
import { connect, type Db } from "./database.ts";
import { createGuardedFetch, type GuardedFetch, type Outside } from "./guarded-fetch.ts";
import type { Secrets } from "./secrets.ts";

/** All that one invocation may touch. The host, the local stack and the tests differ only in how they make it. */
export interface Platform {
  /** Acts as the service role. */
  db: Db;
  /** Acts as whoever sent the request. The Data API checks their token. */
  dbAsCaller(request: Request): Db;
  fetch: GuardedFetch;
  /** Unguarded, so only for an address from the operator's own environment. It follows no redirect. */
  fetchService(url: string | URL, init: RequestInit): Promise<Response>;
  secrets: Secrets;
  now(): Date;
  budget: Budget;
  /** The keys that a caller may present, by name. */
  secretKeys: Record<string, string>;
  /** Keeps the worker alive for work that outlasts the response. */
  waitUntil(work: Promise<unknown>): void;
}

export type Handler = (request: Request) => Promise<Response>;
export type HandlerFactory = (platform: Platform) => Handler;

export interface PlatformParts extends Pick<Platform, "secretKeys" | "waitUntil"> {
  apiUrl: string;
  apiFetch: typeof fetch;
  outside: Outside;
  meter: CpuMeter;
  /** Stands in for a caller who sends no key, such as a feed reader. */
  publishableKey?: string;
}

export function createPlatform(
  { apiUrl, apiFetch, outside, meter, secretKeys, waitUntil, publishableKey = "none" }: PlatformParts,
): Platform {
  const budget = createBudget(meter);
  const guardedFetch = createGuardedFetch(outside);
  const [anyKey = ""] = Object.values(secretKeys);

  const meteredApiFetch: typeof fetch = async (input, init?: RequestInit) => {
    const response = await apiFetch(input, init);
    const body = await response.arrayBuffer();
    budget.chargeFetch(body.byteLength + (typeof init?.body === "string" ? init.body.length : 0));
    return new Response(body.byteLength > 0 ? body : null, response);
  };

  return {
    db: connect(apiUrl, secretKeys.default ?? anyKey, meteredApiFetch),
    dbAsCaller: ({ headers }) =>
      connect(apiUrl, headers.get("apikey") || publishableKey, meteredApiFetch, headers.get("authorization")),
    secrets: outside.secrets,
    async fetch(url, options) {
      let bytes = 0;
      try {
        const download = await guardedFetch(url, options);
        bytes = download.body.length;
        return download;
      } finally {
        budget.chargeFetch(bytes);
      }
    },
    fetchService(url, init) {
      const signal = AbortSignal.any([init.signal, outside.signal].filter((signal) => !!signal));
      return outside.fetch(url, { ...init, signal, redirect: "manual" });
    },
    now: () => new Date(),
    budget,
    secretKeys,
    waitUntil,
  };
}
