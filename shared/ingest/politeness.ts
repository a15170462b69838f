import pLimit from "p-limit";
import { parseDate } from "../text/dates.ts";

const REQUESTS_AT_ONCE_PER_HOST = 2;
const MAX_WAIT_SECONDS = 24 * 3600;
const UNSTATED_RATE_LIMIT_SECONDS = 300;

/**
 * Visits everything, on all hosts at once but only two at a time on each. The database leases a host to one worker.
 * Once a visit has been rate limited, the later ones to its host are told that it is resting.
 */
export async function visitByHost<Place extends { host: string }>(
  places: Place[],
  visit: (place: Place, hostIsResting: boolean) => Promise<{ isRateLimited?: boolean }>,
): Promise<void> {
  const restingHosts = new Set<string>();
  const byHost = Map.groupBy(places, ({ host }) => host);
  await Promise.all(
    [...byHost].map(([host, waiting]) =>
      pLimit(REQUESTS_AT_ONCE_PER_HOST).map(waiting, async (place) => {
        const { isRateLimited } = await visit(place, restingHosts.has(host));
        if (isRateLimited) restingHosts.add(host);
      })
    ),
  );
}

/** How long a server that refused a request wants to be left alone. */
export function secondsToRetry({ status, headers }: { status: number; headers: Headers }, now: Date): number {
  const retryAfter = headers.get("retry-after") ?? "";
  const stated = /^\d+$/.test(retryAfter) ? Number(retryAfter) : secondsUntil(retryAfter, now);
  return withinADay(stated ?? (status === 429 ? UNSTATED_RATE_LIMIT_SECONDS : 0));
}

/** How long a server says that its answer stays good, by RFC 9111. */
export function secondsFresh(headers: Headers, now: Date): number {
  const cacheControl = headers.get("cache-control") ?? "";
  if (/no-cache|no-store/i.test(cacheControl)) return 0;
  const maxAge = /(?<![\w-])max-age="?(\d+)/i.exec(cacheControl)?.[1];
  const age = Number(headers.get("age")) || 0;
  return withinADay(maxAge ? Number(maxAge) - age : secondsUntil(headers.get("expires"), now) ?? 0);
}

function secondsUntil(httpDate: string | null, now: Date): number | null {
  const date = httpDate && parseDate(httpDate);
  return date ? (date.getTime() - now.getTime()) / 1000 : null;
}

function withinADay(seconds: number): number {
  return Math.ceil(Math.min(Math.max(seconds, 0), MAX_WAIT_SECONDS));
}
