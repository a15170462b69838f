import { FactloomError } from "../platform/errors.ts";
import { parseDate } from "../text/dates.ts";
import { decodeDocument } from "../text/decode-document.ts";
import { primaryLanguage } from "../text/language.ts";
import { cleanLink, httpUrl } from "../text/links.ts";
import { cleanLine, cleanParagraphs, clip } from "../text/plain-text.ts";
import { childrenOf, localName, parseXml, type XmlElement } from "../text/xml.ts";
import { cleanCategories, headlineOf } from "./article.ts";
import type { Feed, FeedItem, RawFeed, RawItem } from "./feed.ts";
import { readAtom } from "./formats/atom.ts";
import { readJsonFeed } from "./formats/json-feed.ts";
import { readNewsSitemap } from "./formats/news-sitemap.ts";
import { readRss } from "./formats/rss.ts";
import { withoutUnclosedSections } from "./formats/unclosed-sections.ts";
import { withUniqueIds } from "./item-ids.ts";
import { MAX_ITEMS_PER_FEED, MAX_SUMMARY_LENGTH } from "./limits.ts";

/** By the root element's name, less any prefix. */
const XML_FORMATS = new Map<string, (root: XmlElement) => RawFeed | null>([
  ["rss", readRss],
  ["rdf", readRss],
  ["channel", readRss],
  ["feed", readAtom],
  ["urlset", readNewsSitemap],
]);

const FEED_ROOT = new RegExp(`<(?:\\w+:)?(?:${[...XML_FORMATS.keys()].join("|")})[\\s>]`, "i");

/** A last paragraph that only points to the article. */
const POINTER =
  /(?:^|\n)(?:(?:continue reading|read more|read the full \w+)\W{0,5}|The post .* (?:appeared first|first appeared) on .*)$/i;

export function readFeed(bytes: Uint8Array, from: { url?: string; contentType?: string | null } = {}): Feed {
  const raw = parseDocument(decodeDocument(bytes, from.contentType));
  if (!raw) throw new FactloomError("not_a_feed", "It is not an RSS, Atom or JSON feed.");

  const base = from.url ?? httpUrl(raw.siteUrl)?.href;
  const distinct = new Map<string, FeedItem>();
  const skipped: Feed["skipped"] = [];
  raw.items.forEach((rawItem, index) => {
    const skip = (reason: string) => void skipped.push({ position: index + 1, reason });
    if (index >= MAX_ITEMS_PER_FEED) return skip(`Only the first ${MAX_ITEMS_PER_FEED} items are read.`);
    if (rawItem.isCutOff) return skip("The feed ends in the middle of it.");
    const item = cleanItem(rawItem, base);
    if (!item.title) return skip("It has no title, text or link.");
    const content = `${item.url ?? item.id}\n${item.title}\n${item.summary}`;
    if (distinct.has(content)) return skip("It repeats an earlier item.");
    distinct.set(content, item);
  });

  return {
    format: raw.format,
    title: cleanLine(raw.title),
    language: primaryLanguage(raw.language),
    items: withUniqueIds([...distinct.values()]),
    skipped,
  };
}

function parseDocument(text: string): RawFeed | null {
  if (/^\s*\{/.test(text)) return readJsonFeed(text);
  // A web page, read as XML, would seem to nest without end.
  return FEED_ROOT.test(text) ? readFirstFeed(parseXml(withoutUnclosedSections(text))) : null;
}

function readFirstFeed(elements: XmlElement[]): RawFeed | null {
  for (const element of elements) {
    const name = localName(element);
    // A site's template sometimes wraps the feed in a page.
    const feed = name === "html" || name === "body"
      ? readFirstFeed(childrenOf(element))
      : XML_FORMATS.get(name)?.(element);
    if (feed) return feed;
  }
  return null;
}

function cleanItem(raw: RawItem, feedBase: string | undefined): FeedItem {
  const base = (raw.bases ?? []).reduce((outer, inner) => httpUrl(inner, outer)?.href ?? outer, feedBase);
  const url = firstOf(raw.links, (link) => cleanLink(link, base));
  const summary = clip(cleanParagraphs(raw.summary), MAX_SUMMARY_LENGTH).replace(POINTER, "");
  return {
    id: cleanLine(raw.guid),
    url,
    title: headlineOf(cleanLine(raw.title) || (summary ? "" : url ?? ""), summary),
    summary,
    publishedAt: firstOf(raw.dates, parseDate)?.toISOString() ?? null,
    categories: cleanCategories(raw.categories),
  };
}

function firstOf<Candidate, Value>(
  candidates: Candidate[],
  read: (candidate: Candidate) => Value | null,
): Value | null {
  for (const candidate of candidates) {
    const value = candidate ? read(candidate) : null;
    if (value) return value;
  }
  return null;
}
