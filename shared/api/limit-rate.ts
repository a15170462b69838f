import { FactloomError } from "../platform/errors.ts";
import { errorResponse, hasSecretKey } from "../platform/http.ts";
import type { Platform } from "../platform/platform.ts";
import { takeFromLimit } from "../platform/rate-limit.ts";
import { getSetting } from "../platform/settings.ts";
import { callerOf } from "./caller.ts";

/** How many callers' worth a server is allowed, and so is one address, which an office of users may share. */
const CALLERS_IN_A_CROWD = 10;
/** A flood must not reach the database just to learn its limit. */
const KEEP_SETTING_MS = 5000;

const knownLimits = new WeakMap<Platform["secretKeys"], { perMinute: number; readAt: number }>();

/** A 429 for a caller who has asked too often, and otherwise nothing. */
export async function refusalForRate(platform: Platform, request: Request): Promise<Response | undefined> {
  const perCaller = await limitPerCaller(platform);
  for (const [name, callers] of await bucketsOf(platform, request)) {
    const perMinute = perCaller * callers;
    const taking = await takeFromLimit(platform, { name: `api:${name}`, perMinute, burst: perMinute });
    if (taking.isAllowed) continue;

    const seconds = Math.ceil(Math.max(taking.retryAfterMs / 1000, 60 / perMinute));
    const refusal = errorResponse(new FactloomError("rate_limited", `Too many requests. Try again in ${seconds} s.`));
    refusal.headers.set("retry-after", String(seconds));
    return refusal;
  }
}

async function bucketsOf(platform: Platform, request: Request): Promise<[name: string, callers: number][]> {
  const { address, credential } = callerOf(request);
  if (!credential) return [[`public:${address}`, 1]];
  if (await hasSecretKey(request, platform)) return [["service", CALLERS_IN_A_CROWD]];
  // A made-up token gets a new bucket, but not a new address.
  return [[`token:${credential}`, 1], [`address:${address}`, CALLERS_IN_A_CROWD]];
}

async function limitPerCaller({ db, now, secretKeys }: Platform): Promise<number> {
  const known = knownLimits.get(secretKeys);
  if (known && now().getTime() - known.readAt < KEEP_SETTING_MS) return known.perMinute;
  const perMinute = Number((await getSetting(db, "api_requests_per_minute")).value);
  knownLimits.set(secretKeys, { perMinute, readAt: now().getTime() });
  return perMinute;
}
