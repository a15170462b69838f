import { Parser } from "htmlparser2";
import { FactloomError } from "../platform/errors.ts";

const MAX_DEPTH = 500;

export interface XmlElement {
  /** In lower case, with its prefix. So are the names of attributes. */
  name: string;
  attributes: Record<string, string>;
  children: (XmlElement | string)[];
}

/** Gives the top-level elements. It forgives what real files get wrong, and never expands a declared entity. */
export function parseXml(text: string): XmlElement[] {
  const document: XmlElement = { name: "", attributes: {}, children: [] };
  const open = [document];
  new Parser({
    onopentag(name, attributes) {
      if (open.length > MAX_DEPTH) {
        throw new FactloomError("too_deep", `It nests more than ${MAX_DEPTH} elements deep.`);
      }
      const element = { name, attributes, children: [] };
      open.at(-1)?.children.push(element);
      open.push(element);
    },
    onclosetag: () => void open.pop(),
    ontext: (chunk) => void open.at(-1)?.children.push(chunk),
  }, { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true }).end(text);
  return childrenOf(document);
}

export function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter((node): node is XmlElement =>
    typeof node !== "string" && (name === undefined || node.name === name)
  );
}

/** The first child with any content, trying the names in order. */
export function childOf(parent: XmlElement | undefined, ...names: string[]): XmlElement | undefined {
  for (const name of names) {
    for (const node of parent?.children ?? []) {
      if (typeof node !== "string" && node.name === name && node.children.some(hasContent)) return node;
    }
  }
}

const hasContent = (node: XmlElement | string) => typeof node !== "string" || /\S/.test(node);

/** An element's content, with any elements in it written back as bare tags. */
export function contentOf(element: XmlElement | undefined, escapeText = false): string {
  let content = "";
  for (const node of element?.children ?? []) {
    if (typeof node === "string") {
      content += escapeText ? node.replaceAll("&", "&amp;").replaceAll("<", "&lt;") : node;
    } else {
      const tag = node.name.slice(node.name.indexOf(":") + 1);
      content += `<${tag}>${contentOf(node, escapeText)}</${tag}>`;
    }
  }
  return content;
}

export function textOf(parent: XmlElement | undefined, ...names: string[]): string {
  return contentOf(childOf(parent, ...names)).trim();
}
