import { FactloomError } from "../../platform/errors.ts";
import type { Download, GuardedFetch } from "../../platform/guarded-fetch.ts";
import type { Platform } from "../../platform/platform.ts";
import { decodeDocument } from "../../text/decode-document.ts";
import { createCrawler } from "../robots.ts";
import { advertisedFeeds, likeliestSitemaps, sitemapsInIndex } from "./leads.ts";
import { failedPoll, type LeasedSource, type Poll } from "./poll.ts";

const MAX_LEADS_FOLLOWED = 6;
/** For the whole search, which must end within the source's lease. */
const SEARCH_MS = 25_000;
const MAX_PAGE_CHARACTERS = 1_000_000;

type PollFeed = (fetch: GuardedFetch, source: LeasedSource) => Promise<Poll>;

/** Polls the feed or news sitemap of a site, which is looked for the first time and whenever it has gone. */
export async function pollScraped(platform: Platform, source: LeasedSource, pollFeed: PollFeed): Promise<Poll> {
  const crawler = createCrawler(platform.fetch);
  const deadline = platform.now().getTime() + SEARCH_MS;
  let latest: Download | undefined;
  const fetch: GuardedFetch = async (url, options) =>
    latest = await crawler.fetch(url, { ...options, timeoutMs: Math.max(1, deadline - platform.now().getTime()) });

  async function follow(foundUrl: string): Promise<{ poll: Poll; text: string; isSettled: boolean }> {
    latest = undefined;
    const lastSeen = foundUrl === source.foundUrl ? source.lastSeen : null;
    const poll = await pollFeed(fetch, { ...source, foundUrl, lastSeen }).catch((error) => failedPoll(source, error));
    const { status, errorCode, isRateLimited = false } = poll.health;
    const { body, headers } = latest as Download | undefined ?? {};
    const text = errorCode === "not_a_feed" && body
      ? platform.budget.spend(() => decodeDocument(body, headers?.get("content-type")).slice(0, MAX_PAGE_CHARACTERS))
      : "";
    return { poll, text, isSettled: status !== "failed" || isRateLimited };
  }

  if (source.foundUrl) {
    const { poll, isSettled } = await follow(source.foundUrl);
    const isGone = ["not_a_feed", "robots"].includes(poll.health.errorCode ?? "") ||
      [404, 410].includes(latest?.status ?? 0);
    if (isSettled || !isGone) return poll;
  }

  const site = await follow(source.feedUrl);
  if (site.isSettled) return site.poll;
  const siteUrl = latest?.url ?? source.feedUrl;
  const leads = [
    ...platform.budget.spend(() => [...advertisedFeeds(site.text, siteUrl), ...sitemapsInIndex(site.text, siteUrl)]),
    ...likeliestSitemaps(await crawler.sitemapsOf(source.feedUrl), siteUrl),
  ];

  for (let followed = 0; followed < MAX_LEADS_FOLLOWED && leads.length > 0; followed++) {
    const lead = leads.shift()!;
    const { poll, text, isSettled } = await follow(lead);
    if (isSettled) return poll;
    leads.unshift(...platform.budget.spend(() => sitemapsInIndex(text, lead)));
  }

  const { errorCode = "", errorMessage = "" } = site.poll.health;
  const cause = errorCode === "not_a_feed"
    ? new FactloomError("no_feed_found", "The site advertises no feed or news sitemap that could be read.")
    : new FactloomError(errorCode, errorMessage);
  return failedPoll({ ...source, foundUrl: null }, cause);
}
