import type { FeedList, ListedFeed } from "../files/opml.ts";
import { sha256 } from "../platform/digest.ts";
import { describeIssues } from "../platform/errors.ts";
import { DEFAULT_LANGUAGE, primaryLanguage } from "../text/language.ts";
import { httpUrl } from "../text/links.ts";
import { clip } from "../text/plain-text.ts";
import { type Source, sourceSchema } from "./catalog.ts";

export interface ImportReport {
  added: string[];
  /** Already in the catalog, and given new categories or switched on. */
  changed: string[];
  unchanged: number;
  skipped: FeedList["skipped"];
}

/** Adds a reader's feed list to a catalog's sources. A feed that is already there keeps its id and its settings. */
export function addFeeds(existing: Source[], list: FeedList, enable: boolean): ImportReport & { sources: Source[] } {
  const byFeedUrl = new Map(existing.map((source) => [source.feedUrl, source]));
  const takenIds = new Set(existing.map(({ id }) => id));
  const added = new Set<string>();
  const changed = new Set<string>();
  const skipped = [...list.skipped];
  let unchanged = 0;

  for (const feed of list.feeds) {
    const url = feedAddress(feed.feedUrl);
    if (!url) {
      skipped.push({ name: feed.name, reason: "Its feed address is not an http or https URL." });
      continue;
    }
    const known = byFeedUrl.get(url.href);
    const base = known ?? newSource(feed, url, takenIds);
    const { data: source, error } = sourceSchema.safeParse({
      ...base,
      categories: [...base.categories, ...feed.categories],
      ingestEnabled: base.ingestEnabled || enable,
      active: base.active || enable,
    });
    if (error) {
      skipped.push({ name: feed.name, reason: describeIssues(error).join("; ") });
      continue;
    }

    if (!known) added.add(source.id);
    else if (added.has(source.id) || JSON.stringify(source) === JSON.stringify(known)) unchanged++;
    else changed.add(source.id);
    byFeedUrl.set(source.feedUrl, source);
    takenIds.add(source.id);
  }
  return { sources: [...byFeedUrl.values()], added: [...added], changed: [...changed], unchanged, skipped };
}

/** Some readers export addresses as feed://host/… or feed:https://host/…. */
function feedAddress(text: string): URL | null {
  return httpUrl(text.replace(/^feed:(?=https?:)/i, "").replace(/^feed:/i, "http:"));
}

function newSource(feed: ListedFeed, url: URL, takenIds: Set<string>): Source {
  const slug = slugOf(feed.name) || slugOf(url.hostname);
  // The suffix depends on the address alone, so that importing in another order seldom changes an id.
  const suffix = sha256(url.href).slice(0, 8);
  return {
    id: takenIds.has(slug) ? `${slug}-${suffix}` : slug,
    name: clip(feed.name, 300) || url.hostname,
    siteUrl: httpUrl(feed.siteUrl)?.href ?? url.origin,
    feedUrl: url.href,
    type: "rss",
    tier: "tier3",
    region: "global",
    language: primaryLanguage(feed.language) ?? DEFAULT_LANGUAGE,
    categories: [],
    catalogOrigin: "curated",
    ingestEnabled: false,
    active: true,
  };
}

function slugOf(name: string): string {
  const words = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().slice(0, 60).match(/[a-z0-9]+/g);
  return words?.join("-") ?? "";
}
