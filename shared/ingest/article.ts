import { getDomain } from "tldts";
import { z } from "zod";
import { languageOf, primaryLanguage } from "../text/language.ts";
import { linkKey } from "../text/links.ts";
import { cleanLine, clip } from "../text/plain-text.ts";
import type { Feed } from "./feed.ts";
import { idFromLinkAndTitle } from "./item-ids.ts";
import { MAX_CATEGORIES, MAX_CATEGORY_LENGTH, MAX_TITLE_LENGTH } from "./limits.ts";

const TITLE_FROM_SUMMARY_LENGTH = 100;

/** An article as private.store_articles() takes it. */
export type IncomingArticle = {
  sourceId?: number;
  /** Articles with one identity are one article, whichever source brought them. */
  identity: string;
  guid?: string;
  url: string | null;
  title: string;
  summary: string;
  publisher: string;
  provider?: string;
  language: string;
  categories: string[];
  publishedAt: string | null;
};

/** `erased` is an article that someone deleted, and that is not stored again. */
export const outcomeSchema = z.enum(["stored", "updated", "duplicate", "erased"]);
export type Outcome = z.infer<typeof outcomeSchema>;
export const outcomeCountsSchema = z.partialRecord(outcomeSchema, z.number());

export function cleanCategories(labels: string[]): string[] {
  const usable = labels.map(cleanLine).filter((label) => label && label.length <= MAX_CATEGORY_LENGTH);
  return [...new Set(usable)].slice(0, MAX_CATEGORIES);
}

/** An item with no title is named by the start of its text. */
export function headlineOf(title: string, summary: string): string {
  return clip(title, MAX_TITLE_LENGTH) || clip(cleanLine(summary), TITLE_FROM_SUMMARY_LENGTH);
}

/** The registrable domain. Blogs that share a platform's domain are publishers of their own. */
export function publisherOf(link: string): string {
  return getDomain(link, { allowPrivateDomains: true }) ?? new URL(link).hostname;
}

export function articlesOfFeed(
  feed: Feed,
  source: { sourceId: number; feedUrl: string; siteUrl: string | null; language: string },
): IncomingArticle[] {
  const sample = feed.items.slice(0, 5).map(({ title, summary }) => `${title} ${summary.slice(0, 200)}`).join(" ");
  const language = languageOf(sample, primaryLanguage(source.language), feed.language);
  const keyed = feed.items.map((item) => ({ item, key: item.url ? linkKey(item.url) : `source:${source.sourceId}` }));
  const itemsByKey = Map.groupBy(keyed, ({ key }) => key);

  return keyed.map(({ item, key }) => {
    // A link names the article unless it is missing, is a home page, or is shared with another item.
    const namesArticle = /[/?#]/.test(key) && itemsByKey.get(key)?.length === 1;
    // An id that is only the link would change as soon as a second item came to share it.
    const guid = item.id === item.url ? idFromLinkAndTitle(item) : item.id;
    const { id: _, ...fields } = item;
    return {
      ...fields,
      sourceId: source.sourceId,
      identity: namesArticle ? key : `${key} ${guid}`,
      guid,
      publisher: publisherOf(item.url ?? source.siteUrl ?? source.feedUrl),
      language,
    };
  });
}
