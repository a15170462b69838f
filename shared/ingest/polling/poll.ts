import { z } from "zod";
import type { Budget } from "../../platform/budget.ts";
import { FactloomError, messageOf } from "../../platform/errors.ts";
import { cleanLine } from "../../text/plain-text.ts";
import type { IncomingArticle } from "../article.ts";
import { wasCutShort } from "../cut-short.ts";

/** What one good poll saw, by which the next knows what is new. */
const seenSchema = z.object({
  etag: z.string().nullable(),
  lastModified: z.string().nullable(),
  bodyHash: z.string(),
  /** A packed hash of each item. */
  items: z.string(),
});

export const leasedSourceSchema = z.object({
  sourceId: z.number(),
  leaseToken: z.string(),
  type: z.enum(["rss", "scraper"]),
  feedUrl: z.string(),
  foundUrl: z.string().nullable(),
  movedTo: z.string().nullable(),
  siteUrl: z.string().nullable(),
  host: z.string(),
  language: z.string(),
  lastSeen: seenSchema.nullable().catch(null),
});

export type LeasedSource = z.infer<typeof leasedSourceSchema>;

/** One poll, as record_polls() takes it. */
export type Health = Pick<LeasedSource, "sourceId" | "leaseToken" | "foundUrl"> & {
  /** Postponed: the worker had no time or room for it, or its host asked for a rest. */
  status: "ok" | "unchanged" | "empty_parse" | "failed" | "postponed";
  seen?: z.infer<typeof seenSchema>;
  movedTo?: string;
  recentItems?: number;
  recentSince?: string;
  waitSeconds?: number;
  isRateLimited?: boolean;
  errorCode?: string;
  errorMessage?: string;
};

export interface Poll {
  health: Health;
  /** Only those that are new or changed since the last poll. */
  articles: IncomingArticle[];
  repeatedItems: number;
  skippedItems: number;
}

type Polled = Pick<Health, "sourceId" | "leaseToken" | "foundUrl">;

export function pollOf({ sourceId, leaseToken, foundUrl }: Polled, health: Omit<Health, keyof Polled>): Poll {
  return { health: { sourceId, leaseToken, foundUrl, ...health }, articles: [], repeatedItems: 0, skippedItems: 0 };
}

export function failedPoll(
  source: Polled,
  error: unknown,
  more: Pick<Health, "waitSeconds" | "isRateLimited"> = {},
): Poll {
  const errorCode = error instanceof FactloomError ? error.code : "internal";
  return pollOf(source, { status: "failed", errorCode, errorMessage: cleanLine(messageOf(error)), ...more });
}

/** The poll whose download threw. */
export function unfinishedPoll(source: Polled, error: unknown, budget: Budget): Poll {
  return wasCutShort(error, budget) ? pollOf(source, { status: "postponed" }) : failedPoll(source, error);
}
