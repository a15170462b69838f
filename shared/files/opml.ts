import { FactloomError } from "../platform/errors.ts";
import { plainText } from "../text/html.ts";
import { cleanLine } from "../text/plain-text.ts";
import { childrenOf, escapeXml, parseXml, type XmlElement } from "../text/xml.ts";

export interface ListedFeed {
  name: string;
  feedUrl: string;
  siteUrl?: string;
  language?: string;
  categories: string[];
}

export interface FeedList {
  feeds: ListedFeed[];
  skipped: { name: string; reason: string }[];
}

// Exporters paste raw HTML, quotes and all, into the description, which would end the tag before its xmlUrl.
const DESCRIPTION =
  /\sdescription\s*=\s*"(?:(?!<outline)[^])*?"(?=\s+(?:xmlUrl|htmlUrl|type|text|title|language|version|category)\s*=|\s*\/?>\s*<\/?(?:outline|body))/gi;

export function readOpml(text: string): FeedList {
  const roots = parseXml(text.replace(DESCRIPTION, "")).filter(({ name }) => name === "opml");
  if (roots.length === 0) throw new FactloomError("bad_file", "The file is not OPML: it has no <opml> element.");

  const list: FeedList = { feeds: [], skipped: [] };
  const visit = (parent: XmlElement, folders: string[]) => {
    for (const element of childrenOf(parent)) {
      const { attributes } = element;
      const name = plainName(attributes.text || attributes.title || "");
      const feedUrl = attributes.xmlurl?.trim() || (/^(?:rss|atom)$/i.test(attributes.type ?? "") && attributes.url);
      const isFolder = element.name === "outline" && !feedUrl;

      if (feedUrl) {
        const categories = [...folders, ...categoriesOf(attributes.category ?? "")];
        list.feeds.push({ name, feedUrl, siteUrl: attributes.htmlurl, language: attributes.language, categories });
      } else if (isFolder && childrenOf(element).length === 0) {
        list.skipped.push({ name, reason: "It has no feed address (xmlUrl)." });
      }
      visit(element, isFolder && name ? [...folders, name] : folders);
    }
  };
  for (const root of roots) visit(root, []);
  if (roots.at(-1)?.isCutOff) {
    list.skipped.push({ name: "The end of the file", reason: "It is cut off, so feeds may be missing." });
  }
  return list;
}

/** Each feed goes in a folder named for its first category. Feed readers take no notice of the others. */
export function writeOpml(title: string, feeds: ListedFeed[]): string {
  const outlineOf = ({ name, feedUrl, siteUrl, language, categories }: ListedFeed) => {
    const category = categories.slice(1).join(",");
    const attributes = { type: "rss", text: name, title: name, xmlUrl: feedUrl, htmlUrl: siteUrl, language, category };
    const written = Object.entries(attributes).flatMap(([key, value]) => value ? `${key}="${escapeXml(value)}"` : []);
    return `<outline ${written.join(" ")}/>`;
  };
  const indented = (lines: string[]) => lines.map((line) => `  ${line}`);
  const body = [...Map.groupBy(feeds, ({ categories }) => categories[0])].flatMap(([folder, members]) =>
    folder
      ? [`<outline text="${escapeXml(folder)}">`, ...indented(members.map(outlineOf)), "</outline>"]
      : members.map(outlineOf)
  );
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<opml version="2.0">',
    ...indented([`<head><title>${escapeXml(title)}</title></head>`, "<body>", ...indented(body), "</body>"]),
    "</opml>\n",
  ].join("\n");
}

function plainName(text: string): string {
  return cleanLine(plainText(text));
}

/** The attribute is a list with commas, of paths such as "/Tech/AI". */
function categoriesOf(attribute: string): string[] {
  return attribute.split(/[,/]/).map(plainName).filter(Boolean);
}
