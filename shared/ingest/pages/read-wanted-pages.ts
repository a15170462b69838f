import { z } from "zod";
import { dataOf } from "../../platform/database.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Step } from "../../platform/steps.ts";
import { decodeDocument } from "../../text/decode-document.ts";
import { wasCutShort } from "../cut-short.ts";
import { secondsToRetry, visitByHost } from "../politeness.ts";
import { type Crawler, createCrawler } from "../robots.ts";

const CLAIM = { max_count: 12, max_per_host: 4 };
const PAGE = { timeoutMs: 10_000, maxBytes: 3_000_000, headers: { accept: "text/html" } };
const WORST_READING_MS = 300;
/** Loading the extractor, which is put off until a page is wanted. */
const LOADING_MS = 100;

const claimedSchema = z.array(
  z.object({ articleId: z.number(), leaseToken: z.string(), host: z.string(), url: z.string().nullable() }),
);

/** As record_pages() takes it. */
type Visit = { status: "read" | "failed" | "rate_limited" | "postponed"; text?: string; waitSeconds?: number };

let extractor: Promise<typeof import("./main-text.ts")> | undefined;

/** Reads the pages of one batch of articles. One that cannot be read still yields the facts of its summary. */
export const readWantedPages: Step = async (platform) => {
  const { db, budget } = platform;
  const pages = claimedSchema.parse(await dataOf(db.rpc("claim_wanted_pages", CLAIM)));
  if (pages.length === 0) return null;
  if (!extractor) budget.charge(LOADING_MS);

  const crawler = createCrawler(platform.fetch);
  const visits: (Visit & { articleId: number; leaseToken: string })[] = [];
  await visitByHost(pages, async ({ url, articleId, leaseToken }, hostIsResting) => {
    const visit: Visit = hostIsResting
      ? { status: "postponed" }
      : await visitPage(platform, crawler, url).catch((error) => ({
        status: wasCutShort(error, budget) ? "postponed" : "failed",
      }));
    visits.push({ articleId, leaseToken, ...visit });
    return { isRateLimited: visit.status === "rate_limited" };
  });

  await dataOf(db.rpc("record_pages", { visits }));
  const count = (wanted: Visit["status"]) => visits.filter(({ status }) => status === wanted).length;
  return { pagesRead: count("read"), pagesFailed: count("failed") };
};

async function visitPage({ budget, now }: Platform, crawler: Crawler, url: string | null): Promise<Visit> {
  if (!url) return { status: "failed" };
  const download = await crawler.fetch(url, PAGE);
  if (download.status === 429) return { status: "rate_limited", waitSeconds: secondsToRetry(download, now()) };
  const contentType = download.headers.get("content-type");
  if (download.status !== 200 || !contentType?.includes("html")) return { status: "failed" };

  const { mainTextOf } = await (extractor ??= import("./main-text.ts"));
  if (!budget.mayContinue(WORST_READING_MS)) return { status: "postponed" };
  const text = budget.spend(() => mainTextOf(decodeDocument(download.body, contentType)));
  return text ? { status: "read", text } : { status: "failed" };
}
