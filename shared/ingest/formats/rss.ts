import { htmlToText, plainText } from "../../text/html.ts";
import { childOf, childrenOf, contentOf, textOf, type XmlElement } from "../../text/xml.ts";
import type { RawFeed, RawItem } from "../feed.ts";

/** RSS 0.9x, 1.0 and 2.0. */
export function readRss(root: XmlElement): RawFeed | null {
  const [channel] = root.name === "channel" ? [root] : childrenOf(root, "channel");
  const items = findItems(root);
  if (!channel && items.length === 0) return null;
  return {
    format: "rss",
    title: plainText(textOf(channel, "title")),
    language: textOf(channel, "language", "dc:language"),
    siteUrl: textOf(channel, "link"),
    items: items.map(readItem),
  };
}

// RSS 1.0 puts items beside the channel, and a tag that was never closed can push them deeper.
function findItems(parent: XmlElement): XmlElement[] {
  return childrenOf(parent).flatMap((child) =>
    child.name === "item" ? [child, ...childrenOf(child, "item").length > 0 ? findItems(child) : []] : findItems(child)
  );
}

function readItem(item: XmlElement): RawItem {
  const guid = childOf(item, "guid");
  const guidText = contentOf(guid).trim() || item.attributes["rdf:about"] || "";
  const isPermalink = /^https?:/i.test(guidText) && guid?.attributes.ispermalink?.toLowerCase() !== "false";
  const atomLink = childrenOf(item, "atom:link").find(({ attributes }) =>
    (attributes.rel ?? "alternate") === "alternate"
  );
  return {
    guid: guidText,
    isCutOff: item.isCutOff,
    links: [
      textOf(item, "feedburner:origlink"),
      textOf(item, "link"),
      atomLink?.attributes.href,
      isPermalink ? guidText : undefined,
      childrenOf(item, "enclosure")[0]?.attributes.url,
    ],
    bases: [item.attributes["xml:base"]],
    title: plainText(textOf(item, "title", "dc:title")),
    summary: htmlToText(textOf(item, "description")) ||
      htmlToText(textOf(item, "content:encoded", "dc:description", "media:description", "itunes:summary")),
    dates: ["pubdate", "dc:date", "atom:published", "atom:updated", "a10:updated"].map((name) => textOf(item, name)),
    categories: [...childrenOf(item, "category"), ...childrenOf(item, "dc:subject")].map((tag) =>
      plainText(contentOf(tag))
    ),
  };
}
