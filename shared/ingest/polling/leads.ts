// Where a site says that its news is listed, the likeliest place first.
import { forEachTag } from "../../text/html.ts";
import { httpUrl } from "../../text/links.ts";
import { childrenOf, parseXml, textOf } from "../../text/xml.ts";

const LEADS_PER_KIND = 2;
const FEED_TYPE = /^application\/(?:rss\+xml|atom\+xml|rdf\+xml|feed\+json)/i;

export function advertisedFeeds(html: string, pageUrl: string): string[] {
  const feeds: string[] = [];
  let base = pageUrl;
  forEachTag(html, (name, { rel = "", type = "", title = "", href }) => {
    if (name === "base") base = httpUrl(href, pageUrl)?.href ?? base;
    if (name !== "link" || !/\balternate\b/i.test(rel) || !FEED_TYPE.test(type)) return;
    const url = httpUrl(href, base)?.href;
    if (url && !/\bcomments\b/i.test(`${title} ${url}`)) feeds.push(url);
  });
  return feeds.slice(0, LEADS_PER_KIND);
}

export function sitemapsInIndex(xml: string, indexUrl: string): string[] {
  if (!xml.includes("<sitemapindex")) return [];
  const listed = parseXml(xml).flatMap((index) => childrenOf(index, "sitemap"))
    .map((sitemap) => ({ url: textOf(sitemap, "loc"), changed: textOf(sitemap, "lastmod").trim() }));
  return likeliestSitemaps(listed.sort((a, b) => b.changed.localeCompare(a.changed)).map(({ url }) => url), indexUrl);
}

export function likeliestSitemaps(addresses: string[], base: string): string[] {
  const urls = addresses.flatMap((address) => httpUrl(address, base) ?? []);
  const saysNews = ({ pathname, search }: URL) => Number(/news/i.test(pathname + search));
  return urls.sort((a, b) => saysNews(b) - saysNews(a)).slice(0, LEADS_PER_KIND).map(({ href }) => href);
}
