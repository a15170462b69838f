import { htmlToText, plainText } from "../../text/html.ts";
import { childOf, childrenOf, contentOf, textOf, type XmlElement } from "../../text/xml.ts";
import type { RawFeed, RawItem } from "../feed.ts";

/** Atom 0.3 and 1.0. */
export function readAtom(root: XmlElement): RawFeed {
  const prefix = root.name.slice(0, root.name.indexOf(":") + 1);
  const child = (parent: XmlElement, name: string) => childOf(parent, prefix + name);

  const linksOf = (parent: XmlElement, rel: string) => {
    const links = childrenOf(parent, `${prefix}link`).filter(({ attributes }) =>
      (attributes.rel ?? "alternate") === rel
    );
    const isPage = ({ attributes }: XmlElement) => (attributes.type ?? "html").includes("html");
    return [...links.filter(isPage), ...links].map((link) => link.attributes.href ?? contentOf(link));
  };

  const readEntry = (entry: XmlElement): RawItem => {
    const id = textOf(entry, `${prefix}id`).trim();
    return {
      guid: id,
      isCutOff: entry.isCutOff,
      links: [
        textOf(entry, "feedburner:origlink"),
        ...linksOf(entry, "alternate"),
        /^https?:/i.test(id) ? id : undefined,
        ...linksOf(entry, "enclosure"),
      ],
      bases: [root.attributes["xml:base"], entry.attributes["xml:base"]],
      title: readText(child(entry, "title")),
      summary: readText(child(entry, "summary")) || readText(child(entry, "content")) ||
        textOf(childOf(entry, "media:group"), "media:description"),
      dates: ["published", "issued", "updated", "modified"].map((name) => textOf(entry, prefix + name)),
      categories: [
        ...childrenOf(entry, `${prefix}category`).map(({ attributes }) => attributes.label || attributes.term || ""),
        ...childrenOf(entry, "dc:subject").map((subject) => contentOf(subject)),
      ],
    };
  };

  return {
    format: "atom",
    title: readText(child(root, "title")),
    language: root.attributes["xml:lang"],
    siteUrl: linksOf(root, "alternate")[0],
    items: childrenOf(root, `${prefix}entry`).map(readEntry),
  };
}

function readText(element: XmlElement | undefined): string {
  const type = element?.attributes.type;
  if (type?.includes("html")) {
    return htmlToText(contentOf(element, type.includes("xhtml") && childrenOf(element).length > 0));
  }
  const text = contentOf(element);
  // Text that says it is plain is believed, unless it has HTML's own entities. Text that does not say is often HTML.
  return type && !/&(?!amp|lt|gt|quot|apos)[a-z]+;/i.test(text) ? text : plainText(text);
}
