import { Parser } from "htmlparser2";
import { FactloomError } from "../platform/errors.ts";

const MAX_DEPTH = 500;
/** Bounds the memory of the tree, which the limit on bytes alone does not. */
const MAX_ELEMENTS = 300_000;
/** An entity that is defined by other entities, which no feed needs and which can expand without bound. */
const NESTED_ENTITY = /<!ENTITY\s+\w+\s+["'][^"']{0,200}&(?!amp;|lt;|gt;|quot;|apos;)\w+;/;

export interface XmlElement {
  /** In lower case, with its prefix. So are the names of attributes. */
  name: string;
  attributes: Record<string, string>;
  children: (XmlElement | string)[];
  /** The document ended before this element did. */
  isCutOff?: true;
}

/** Gives the top-level elements. It forgives what real files get wrong, and never expands a declared entity. */
export function parseXml(text: string): XmlElement[] {
  if (/^[^[]{0,500}<!DOCTYPE[^>[]*\[/.test(text) && NESTED_ENTITY.test(text)) {
    throw new FactloomError("too_complex", "It declares entities that expand into other entities.");
  }
  const document: XmlElement = { name: "", attributes: {}, children: [] };
  const open = [document];
  let elementCount = 0;
  // Each entity arrives as a chunk of its own, and a feed of escaped HTML has a million.
  const chunks: string[] = [];
  const keepText = () => chunks.length > 0 && open.at(-1)?.children.push(chunks.splice(0).join(""));

  const parser = new Parser({
    onopentag(name, attributes) {
      if (open.length > MAX_DEPTH) {
        throw new FactloomError("too_complex", `It nests more than ${MAX_DEPTH} elements deep.`);
      }
      if (++elementCount > MAX_ELEMENTS) {
        throw new FactloomError("too_complex", `It has more than ${MAX_ELEMENTS} elements.`);
      }
      keepText();
      const element = { name, attributes, children: [] };
      open.at(-1)?.children.push(element);
      open.push(element);
    },
    onclosetag() {
      keepText();
      open.pop();
    },
    ontext: (chunk) => void chunks.push(chunk),
  }, { xmlMode: true, lowerCaseTags: true, lowerCaseAttributeNames: true });
  parser.write(text);
  for (const element of open) element.isCutOff = true;
  parser.end();
  return childrenOf(document);
}

/** The name without its prefix. */
export function localName({ name }: XmlElement): string {
  return name.slice(name.indexOf(":") + 1);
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
      const tag = localName(node);
      content += `<${tag}>${contentOf(node, escapeText)}</${tag}>`;
    }
  }
  return content;
}

export function textOf(parent: XmlElement | undefined, ...names: string[]): string {
  return contentOf(childOf(parent, ...names));
}

/** Text that stays text, in an element or a quoted attribute. */
export function escapeXml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
