import { strFromU8 } from "fflate";
// From 1.13 it assigns to __proto__, which Deno does not allow.
import mammoth from "mammoth";
import { FactloomError } from "../platform/errors.ts";
import { childrenOf, parseXml, type XmlElement } from "../text/xml.ts";
import { withoutHiddenText } from "./hidden-text.ts";
import { MAX_DOCUMENT_BYTES } from "./limits.ts";
import { type Parts, repack } from "./office-package.ts";
import { type Cell, cleanCell, isFilled, raised, type Row } from "./sheet.ts";

/** Word's own limit. */
const MAX_TABLE_COLUMNS = 63;
/** Below every heading that has a style. */
const TYPED_HEADING_LEVEL = 7;
const MAX_TYPED_HEADING_LENGTH = 80;
const TYPED_BULLET = /^[•◦▪·*–-] (?=\S)/;
/** The library drops what these hold: text at the place that it was moved to, or inside custom markup. */
const WRAPPER_TAG = /<\/?w:(?:moveTo|customXml)(?: [^<>]*)?>/g;

export interface ListItem {
  text: string;
  items: ListItem[];
}

export type Block =
  | { kind: "heading"; text: string; level: number }
  | { kind: "paragraph"; text: string }
  | { kind: "list"; items: ListItem[] }
  | { kind: "table"; rows: Row[] };

/** The body as it reads with changes accepted: no comments, footnotes, or deleted, struck or hidden text. */
export async function readDocument(parts: Parts): Promise<Block[]> {
  if (Object.values(parts).reduce((size, part) => size + part.length, 0) > MAX_DOCUMENT_BYTES) {
    throw new FactloomError("too_large", `It has more than ${MAX_DOCUMENT_BYTES / 1e6} MB of markup. Split it.`);
  }
  const styles = strFromU8(parts["word/styles.xml"] ?? new Uint8Array());
  const archive = repack(
    parts,
    /^word\/document\d*\.xml$/,
    (xml) => withoutHiddenText(xml.replace(WRAPPER_TAG, ""), styles),
  );
  // The library's build for servers reads `buffer`, and that for browsers `arrayBuffer`.
  const input = { buffer: archive, arrayBuffer: archive.buffer };
  const { value: html } = await mammoth.convertToHtml(input, {
    styleMap: ["p[style-name='Title'] => h1:fresh", "strike => !"],
    includeEmbeddedStyleMap: false,
    convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: "" })),
  });
  return parseXml(html).flatMap(blocksOf);
}

function blocksOf(element: XmlElement): Block[] {
  if (element.name === "table") return [{ kind: "table", rows: rowsOf(element) }];
  if (isList(element)) {
    const items = itemsOf(element);
    return items.length > 0 ? [{ kind: "list", items }] : [];
  }
  const text = cleanCell(textOf(element));
  if (!text) return [];
  if (/^h\d$/.test(element.name)) return [{ kind: "heading", text, level: Number(element.name[1]) }];
  if (TYPED_BULLET.test(text)) {
    return [{
      kind: "list",
      items: text.split("\n").map((line) => ({ text: line.replace(TYPED_BULLET, ""), items: [] })),
    }];
  }
  return [
    isTypedHeading(element, text) ? { kind: "heading", text, level: TYPED_HEADING_LEVEL } : { kind: "paragraph", text },
  ];
}

/** Many authors make a heading with bold or capitals, and no style. */
function isTypedHeading({ children }: XmlElement, text: string): boolean {
  if (text.length > MAX_TYPED_HEADING_LENGTH || /[.!\n]$|: \S/.test(text)) return false;
  const isBold = children.every((node) => (typeof node !== "string" && node.name === "strong") || !textOf(node).trim());
  return isBold || (/\p{Lu}{4}/u.test(text) && text === text.toUpperCase());
}

const isList = (node: XmlElement | string) => typeof node !== "string" && ["ul", "ol"].includes(node.name);

function itemsOf(list: XmlElement): ListItem[] {
  return childrenOf(list, "li").filter(({ attributes }) => !/^(?:foot|end)note-/.test(attributes.id ?? "")).flatMap(
    (item) => {
      const text = cleanCell(item.children.filter((node) => !isList(node)).map(textOf).join(""));
      const items = childrenOf(item).filter(isList).flatMap(itemsOf);
      return text ? [{ text, items }] : items;
    },
  );
}

function rowsOf(table: XmlElement): Row[] {
  const lines = childrenOf(table).flatMap((child) => child.name === "tr" ? [child] : childrenOf(child, "tr"));
  const grid = lines.map((): Cell[] => []);
  lines.forEach((line, row) => {
    let column = 0;
    for (const cell of childrenOf(line)) {
      while (grid[row]![column] !== undefined) column++;
      const text = cleanCell(textOf(cell));
      const width = Math.min(Number(cell.attributes.colspan) || 1, MAX_TABLE_COLUMNS);
      for (const cells of grid.slice(row, row + (Number(cell.attributes.rowspan) || 1))) {
        for (let offset = 0; offset < width; offset++) cells[column + offset] = offset === 0 ? text : "";
      }
    }
  });
  return grid.map((cells, index) => ({ number: index + 1, cells: Array.from(cells, (cell) => cell ?? "") }))
    .filter(({ cells }) => cells.some(isFilled));
}

function textOf(node: XmlElement | string): string {
  if (typeof node === "string") return node;
  if (/^(?:foot|end)note-ref-/.test(node.attributes.id ?? "")) return "";
  const text = node.children.map(textOf).join("");
  if (node.name === "sup") return raised(text);
  return ["p", "br", "li"].includes(node.name) || /^h\d$/.test(node.name) ? `\n${text}\n` : text;
}
