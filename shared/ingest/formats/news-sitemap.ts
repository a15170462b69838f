import { plainText } from "../../text/html.ts";
import { childrenOf, contentOf, localName, type XmlElement } from "../../text/xml.ts";
import type { RawFeed, RawItem } from "../feed.ts";

/** Sites choose their own prefix for the news namespace. */
const find = (parent: XmlElement | undefined, name: string) =>
  childrenOf(parent).find((child) => localName(child) === name);

/** A sitemap with Google's news extension. An ordinary one has no headlines, and is no feed. */
export function readNewsSitemap(root: XmlElement): RawFeed | null {
  const pages = childrenOf(root, "url").filter((page) => find(page, "news"));
  const saysItIsNews = Object.values(root.attributes).some((namespace) => namespace.includes("sitemap-news"));
  if (pages.length === 0 && (!saysItIsNews || childrenOf(root).length > 0)) return null;

  const publication = find(find(pages[0], "news"), "publication");
  return {
    format: "sitemap",
    title: contentOf(find(publication, "name")),
    language: contentOf(find(publication, "language")),
    items: pages.map(readPage),
  };
}

function readPage(page: XmlElement): RawItem {
  const field = (name: string) => contentOf(find(find(page, "news"), name));
  return {
    guid: "",
    isCutOff: page.isCutOff,
    links: [contentOf(find(page, "loc"))],
    title: plainText(field("title")),
    summary: "",
    dates: [field("publication_date"), contentOf(find(page, "lastmod"))],
    categories: field("keywords").split(","),
  };
}
