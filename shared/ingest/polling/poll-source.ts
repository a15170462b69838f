import { sha256 } from "../../platform/digest.ts";
import { FactloomError } from "../../platform/errors.ts";
import type { Download, GuardedFetch } from "../../platform/guarded-fetch.ts";
import type { Platform } from "../../platform/platform.ts";
import { articlesOfFeed } from "../article.ts";
import { ACCEPT_FEEDS, type FeedItem } from "../feed.ts";
import { secondsFresh, secondsToRetry } from "../politeness.ts";
import { readFeed } from "../read-feed.ts";
import { siftKnown } from "./known-items.ts";
import { failedPoll, type LeasedSource, type Poll, pollOf, unfinishedPoll } from "./poll.ts";

const WORST_READING_MS_PER_MEGABYTE = 100;
const ITEMS_THAT_SET_THE_PACE = 10;

/** Never throws: a failure is a poll too. */
export async function pollSource(platform: Platform, source: LeasedSource): Promise<Poll> {
  try {
    if (source.type === "rss") return await pollFeed(platform, platform.fetch, source);
    const { pollScraped } = await import("./poll-scraped.ts");
    return await pollScraped(platform, source, (fetch, found) => pollFeed(platform, fetch, found));
  } catch (error) {
    return unfinishedPoll(source, error, platform.budget);
  }
}

async function pollFeed({ budget, now }: Platform, fetch: GuardedFetch, source: LeasedSource): Promise<Poll> {
  const { etag, lastModified } = source.lastSeen ?? {};
  const download = await fetch(source.foundUrl ?? source.movedTo ?? source.feedUrl, {
    headers: {
      accept: ACCEPT_FEEDS,
      ...etag && { "if-none-match": etag },
      ...lastModified && { "if-modified-since": lastModified },
    },
  });
  if (!budget.mayContinue(WORST_READING_MS_PER_MEGABYTE * download.body.length / 1e6)) {
    return pollOf(source, { status: "postponed" });
  }
  return budget.spend(() => {
    try {
      return readDownload(source, download, now());
    } catch (error) {
      return failedPoll(source, error);
    }
  });
}

function readDownload(source: LeasedSource, download: Download, now: Date): Poll {
  const { url, movedTo, status, headers, body } = download;
  const { lastSeen } = source;
  const etag = headers.get("etag");
  const lastModified = headers.get("last-modified");
  const answered = { movedTo: movedTo ?? source.movedTo ?? undefined, waitSeconds: secondsFresh(headers, now) };

  if (status === 304 && lastSeen) {
    const seen = { ...lastSeen, etag: etag ?? lastSeen.etag, lastModified: lastModified ?? lastSeen.lastModified };
    return pollOf(source, { status: "unchanged", seen, ...answered });
  }
  if (status >= 300) {
    const refusal = { waitSeconds: secondsToRetry(download, now), isRateLimited: status === 429 };
    return failedPoll(source, new FactloomError("http_status", `The server answered ${status}.`), refusal);
  }

  const fetched = { etag, lastModified, bodyHash: sha256(body).slice(0, 24) };
  if (fetched.bodyHash === lastSeen?.bodyHash) {
    return pollOf(source, { status: "unchanged", seen: { ...lastSeen, ...fetched }, ...answered });
  }

  const feed = readFeed(body, { url, contentType: headers.get("content-type") });
  const { fresh, packed } = siftKnown(articlesOfFeed(feed, source), lastSeen?.items);
  const health = { seen: { ...fetched, items: packed }, ...answered, ...paceOf(feed.items, fresh.length > 0, now) };
  return {
    ...pollOf(source, { status: feed.items.length > 0 ? "ok" : "empty_parse", ...health }),
    articles: fresh,
    repeatedItems: feed.items.length - fresh.length,
    skippedItems: feed.skipped.length,
  };
}

function paceOf(items: FeedItem[], hasNews: boolean, now: Date): { recentItems?: number; recentSince?: string } {
  const latest = items.flatMap(({ publishedAt }) => publishedAt ?? []).sort().slice(-ITEMS_THAT_SET_THE_PACE);
  if (latest.length > 0) return { recentItems: latest.length, recentSince: latest[0] };
  // With no dates, all that is known is when it last had news.
  return hasNews ? { recentItems: 1, recentSince: now.toISOString() } : {};
}
