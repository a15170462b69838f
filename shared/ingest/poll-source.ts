import { createHash } from "node:crypto";
import { z } from "zod";
import { FactloomError, messageOf } from "../platform/errors.ts";
import type { Download } from "../platform/guarded-fetch.ts";
import type { Platform } from "../platform/platform.ts";
import { parseDate } from "../text/dates.ts";
import { cleanLine } from "../text/plain-text.ts";
import { articlesOfFeed, type IncomingArticle } from "./article.ts";
import { readFeed } from "./read-feed.ts";

const ACCEPT = "application/rss+xml, application/atom+xml, application/feed+json, application/xml;q=0.9, */*;q=0.5";
const MAX_RETRY_AFTER_SECONDS = 24 * 3600;

export const leasedSourceSchema = z.object({
  sourceId: z.number(),
  id: z.string(),
  leaseToken: z.string(),
  feedUrl: z.string(),
  siteUrl: z.string().nullable(),
  host: z.string(),
  language: z.string(),
  etag: z.string().nullable(),
  lastModified: z.string().nullable(),
  bodyHash: z.string().nullable(),
});

export type LeasedSource = z.infer<typeof leasedSourceSchema>;

/** One poll, as record_polls() takes it. */
export type Poll = Pick<LeasedSource, "sourceId" | "leaseToken"> & {
  status: "ok" | "unchanged" | "empty_parse" | "failed";
  etag?: string | null;
  lastModified?: string | null;
  bodyHash?: string | null;
  errorCode?: string;
  errorMessage?: string;
  retryAfterSeconds?: number;
  articles?: IncomingArticle[];
  skippedItems?: number;
};

/** Never throws: a failure is a poll too. Gives null if the budget ran out before the feed was read. */
export async function pollSource({ fetch, budget, now }: Platform, source: LeasedSource): Promise<Poll | null> {
  try {
    if (!budget.mayContinue()) return null;
    const download = await fetch(source.feedUrl, {
      accept: ACCEPT,
      ...source.etag && { "if-none-match": source.etag },
      ...source.lastModified && { "if-modified-since": source.lastModified },
    }).catch((error) => budget.mayContinue() ? Promise.reject(error) : null);
    if (!download || !budget.mayContinue()) return null;
    return budget.spend(() => readDownload(source, download, now()));
  } catch (error) {
    return failedPoll(source, error);
  }
}

export function failedPoll({ sourceId, leaseToken }: Pick<Poll, "sourceId" | "leaseToken">, error: unknown): Poll {
  const errorCode = error instanceof FactloomError ? error.code : "internal";
  return { sourceId, leaseToken, status: "failed", errorCode, errorMessage: cleanLine(messageOf(error)) };
}

function readDownload(source: LeasedSource, { url, status, headers, body }: Download, now: Date): Poll {
  const { sourceId, leaseToken } = source;
  const etag = headers.get("etag");
  const lastModified = headers.get("last-modified");

  if (status === 304) {
    const validators = { etag: etag ?? source.etag, lastModified: lastModified ?? source.lastModified };
    return { sourceId, leaseToken, status: "unchanged", ...validators, bodyHash: source.bodyHash };
  }
  if (status >= 300) {
    const failure = failedPoll(source, new FactloomError("http_status", `The server answered ${status}.`));
    return { ...failure, retryAfterSeconds: secondsUntil(headers.get("retry-after") ?? "", now) };
  }

  const bodyHash = createHash("sha256").update(body).digest("base64url");
  const fetched = { sourceId, leaseToken, etag, lastModified, bodyHash };
  if (bodyHash === source.bodyHash) return { ...fetched, status: "unchanged" };

  const feed = readFeed(body, { url, contentType: headers.get("content-type") });
  return {
    ...fetched,
    status: feed.items.length > 0 ? "ok" : "empty_parse",
    articles: articlesOfFeed(feed, source),
    skippedItems: feed.skipped.length,
  };
}

function secondsUntil(retryAfter: string, now: Date): number {
  const seconds = /^\d+$/.test(retryAfter) ? Number(retryAfter) : (Number(parseDate(retryAfter)) - Number(now)) / 1000;
  return Math.round(Math.min(Math.max(seconds, 0), MAX_RETRY_AFTER_SECONDS));
}
