import type { FeedList, ListedFeed } from "../files/opml.ts";
import { describeIssues } from "../platform/errors.ts";
import { primaryLanguage } from "../text/language.ts";
import { httpUrl } from "../text/links.ts";
import { clip } from "../text/plain-text.ts";
import { type Source, sourceSchema } from "./catalog.ts";
import { feedAddress, newSource } from "./new-source.ts";

export interface ImportedFeed extends ListedFeed {
  /** Fields that the list means to set, even on a source that the catalog has. */
  stated?: Record<string, unknown>;
}

export interface ImportedList extends FeedList {
  feeds: ImportedFeed[];
}

export interface ImportReport {
  added: string[];
  /** Already in the catalog, and given new categories or settings. */
  changed: string[];
  unchanged: number;
  skipped: FeedList["skipped"];
}

/** Adds a list of feeds to a catalog's sources. A feed that is already there keeps its id and its categories. */
export function addFeeds(
  existing: Source[],
  list: ImportedList,
  enable: boolean,
): ImportReport & { sources: Source[] } {
  const byFeedUrl = new Map(existing.map((source) => [source.feedUrl, source]));
  const takenIds = new Set<unknown>(existing.map(({ id }) => id));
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
    const base = known ?? describedSource(feed, url, takenIds);
    const { data: source, error } = sourceSchema.safeParse({
      ...base,
      ...feed.stated,
      ...enable && { ingestEnabled: true, active: true },
      id: base.id,
      categories: [...base.categories, ...feed.categories],
    });
    if (error) {
      skipped.push({ name: feed.name, reason: describeIssues(error).join("; ") });
      continue;
    }

    if (!known) added.add(source.id);
    else if (added.has(source.id) || changed.has(source.id) || JSON.stringify(source) === JSON.stringify(known)) {
      unchanged++;
    } else changed.add(source.id);
    byFeedUrl.set(source.feedUrl, source);
    takenIds.add(source.id);
  }
  return { sources: [...byFeedUrl.values()], added: [...added], changed: [...changed], unchanged, skipped };
}

function describedSource(feed: ImportedFeed, url: URL, takenIds: Set<unknown>): Source {
  const source = newSource(clip(feed.name, 300), url, takenIds);
  const id = feed.stated?.id;
  return {
    ...source,
    id: id && !takenIds.has(id) ? String(id) : source.id,
    siteUrl: httpUrl(feed.siteUrl)?.href ?? source.siteUrl,
    language: primaryLanguage(feed.language) ?? source.language,
  };
}
