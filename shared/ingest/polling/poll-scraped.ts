import { FactloomError } from "../../platform/errors.ts";
import type { Download, GuardedFetch } from "../../platform/guarded-fetch.ts";
import type { Platform } from "../../platform/platform.ts";
import { decodeDocument } from "../../text/decode-document.ts";
import { createCrawler } from "../robots.ts";
import { advertisedFeeds, likeliestSitemaps, sitemapsInIndex } from "./leads.ts";
import { failedPoll, type LeasedSource, type Poll, unfinishedPoll } from "./poll.ts";

const MAX_LEADS_FOLLOWED = 10;
/** For the whole search, which must end within the source's lease. */
const SEARCH_MS = 25_000;
const MAX_PAGE_CHARACTERS = 1_000_000;

/** `text` is what came in place of a feed. A settled visit ends the search. */
type Visit = { poll: Poll; text: string; isSettled: boolean };
type PollFeed = (fetch: GuardedFetch, source: LeasedSource) => Promise<Poll>;

/** Polls the feed or news sitemap of a site, which is looked for the first time and whenever it has gone. */
export async function pollScraped(platform: Platform, source: LeasedSource, pollFeed: PollFeed): Promise<Poll> {
  const crawler = createCrawler(platform.fetch);
  const deadline = platform.now().getTime() + SEARCH_MS;
  let latest: Download | undefined;
  const fetch: GuardedFetch = async (url, options) =>
    latest = await crawler.fetch(url, { ...options, timeoutMs: Math.max(1, deadline - platform.now().getTime()) });

  let requestsLeft = MAX_LEADS_FOLLOWED;

  async function follow(url: string, lastSeen: LeasedSource["lastSeen"] = null): Promise<Visit> {
    requestsLeft--;
    latest = undefined;
    const poll = await pollFeed(fetch, { ...source, foundUrl: url, lastSeen }).catch((error) =>
      unfinishedPoll(source, error, platform.budget)
    );
    const { status, errorCode, isRateLimited = false } = poll.health;
    const { body, headers } = latest as Download | undefined ?? {};
    const text = errorCode === "not_a_feed" && body
      ? platform.budget.spend(() => decodeDocument(body, headers?.get("content-type")).slice(0, MAX_PAGE_CHARACTERS))
      : "";

    for (const listed of platform.budget.spend(() => sitemapsInIndex(text, url))) {
      const visit = requestsLeft > 0 ? await follow(listed) : undefined;
      if (!visit?.isSettled) continue;
      // The index is what is remembered, since a site starts new sitemaps. The validators are not the index's.
      const { health } = visit.poll;
      Object.assign(health, {
        foundUrl: url,
        movedTo: undefined,
        seen: health.seen && { ...health.seen, etag: null, lastModified: null },
      });
      return visit;
    }
    return { poll, text, isSettled: status !== "failed" || isRateLimited };
  }

  if (source.foundUrl) {
    const { poll, isSettled } = await follow(source.foundUrl, source.lastSeen);
    const isGone = ["not_a_feed", "robots"].includes(poll.health.errorCode ?? "") ||
      [404, 410].includes(latest?.status ?? 0);
    if (isSettled || !isGone) return poll;
  }

  const site = await follow(source.feedUrl);
  if (site.isSettled) return site.poll;
  const siteUrl = latest?.url ?? source.feedUrl;
  const feeds = platform.budget.spend(() => advertisedFeeds(site.text, siteUrl));
  for (const lead of [...feeds, ...likeliestSitemaps(await crawler.sitemapsOf(source.feedUrl), siteUrl)]) {
    const visit = requestsLeft > 0 ? await follow(lead) : undefined;
    if (visit?.isSettled) return visit.poll;
  }

  const { errorCode = "", errorMessage = "" } = site.poll.health;
  const cause = errorCode === "not_a_feed"
    ? new FactloomError("no_feed_found", "The site advertises no feed or news sitemap that could be read.")
    : new FactloomError(errorCode, errorMessage);
  return failedPoll({ ...source, foundUrl: null }, cause);
}
