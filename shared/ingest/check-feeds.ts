import pLimit from "p-limit";
import { FactloomError, messageOf } from "../platform/errors.ts";
import type { GuardedFetch } from "../platform/guarded-fetch.ts";
import { ACCEPT_FEEDS } from "./feed.ts";
import { visitByHost } from "./politeness.ts";
import { readFeed } from "./read-feed.ts";

const FEEDS_AT_ONCE = 32;
const GONE_STATUSES = new Set([404, 410]);
const DEAD_CODES = new Set(["dns", "connection", "tls", "too_many_redirects"]);

/** "failing" may well pass, or hold only for this machine: a time-out, a refusal, a fault of the server. */
export type Verdict = "ok" | "empty" | "moved" | "dead" | "not_a_feed" | "failing";

export interface FeedCheck {
  id: string;
  feedUrl: string;
  verdict: Verdict;
  /** Of the server's answer, if one came. */
  status?: number;
  reason?: string;
  /** Where it redirects for good, if a feed is there. */
  movedTo?: string;
}

/** Fetches each feed once, as politely as a poll would, and stores nothing. The checks are in the order of the feeds. */
export async function checkFeeds(
  fetch: GuardedFetch,
  feeds: { id: string; feedUrl: string }[],
  onCheck: (check: FeedCheck) => void,
): Promise<FeedCheck[]> {
  const limit = pLimit(FEEDS_AT_ONCE);
  const checks: FeedCheck[] = [];
  const places = feeds.map((feed, index) => ({ ...feed, index, host: new URL(feed.feedUrl).hostname }));

  await visitByHost(places, async ({ id, feedUrl, index }, hostIsResting) => {
    const finding = hostIsResting
      ? { verdict: "failing" as const, reason: "Not asked, since its host has answered 429." }
      : await limit(() => checkFeed(fetch, feedUrl));
    onCheck(checks[index] = { id, feedUrl, ...finding });
    return { isRateLimited: checks[index].status === 429 };
  });
  return checks;
}

async function checkFeed(fetch: GuardedFetch, feedUrl: string): Promise<Omit<FeedCheck, "id" | "feedUrl">> {
  let status: number | undefined;
  try {
    const { url, movedTo, headers, body, ...answer } = await fetch(feedUrl, { headers: { accept: ACCEPT_FEEDS } });
    status = answer.status;
    if (status >= 300) {
      return {
        verdict: GONE_STATUSES.has(status) ? "dead" : "failing",
        status,
        reason: `The server answered ${status}.`,
      };
    }
    const { items } = readFeed(body, { url, contentType: headers.get("content-type") });
    if (movedTo && movedTo !== feedUrl) return { verdict: "moved", status, movedTo };
    return { verdict: items.length > 0 ? "ok" : "empty", status };
  } catch (error) {
    const code = error instanceof FactloomError ? error.code : "internal";
    const verdict = code === "not_a_feed" ? code : DEAD_CODES.has(code) ? "dead" : "failing";
    return { verdict, status, reason: messageOf(error) };
  }
}
