import type { Block, ListItem } from "../../files/docx.ts";
import { plainWords, PRIVATE, PRIVATE_PART } from "./heading-words.ts";
import { mappingFor, originOf, type Reading } from "./reading.ts";
import { addSheet } from "./sheet-entries.ts";
import { addTable } from "./table-entries.ts";

const PROSE = "Description";
const MAX_FIELDS = 200;
/** "Capital: Lima", or "Lima – a city on the coast". */
const LABELLED = /^((?:\S+ ){0,5}?\S+?)(?::| [–—-]) (.+)$/s;
const NUMBERING = /^(?:\d+(?:\.\d+)*[.)]|\d+(?:\.\d+)+|[A-Z][.)](?= \p{Lu}{2})|[IVX]+\.) /u;

/** A heading with what is said beneath it, or an item of a list. */
interface Passage {
  name: string;
  fields: Map<string, string>;
  /** Its place among the document's paragraphs. */
  number: number;
  sections: string[];
}

/** Adds an entry for each table row, each list item, and each heading that has text of its own. */
export function addDocument(reading: Reading, blocks: Block[]): void {
  const groups = new Map<string, Passage[]>();
  const add = (group: string, passage: Passage) => groups.get(group)?.push(passage) ?? groups.set(group, [passage]);
  const skip = (row: number, reason: string, sheet?: string) =>
    reading.parsed.skipped.push({ origin: originOf(reading, sheet, row), reason });
  const sharedLabels = sharedLabelsOf(blocks);
  const isFields = (items: ListItem[]) => items.some(({ text }) => sharedLabels.has(labelOf(text)));

  let outline: { level: number; passage: Passage }[] = [];
  let [number, tableCount] = [0, 0];
  function addItems(items: ListItem[], group: string, sections: string[]) {
    for (const { text, items: inner } of items) {
      const [, name = text, description] = LABELLED.exec(text) ?? [];
      const passage = {
        name,
        fields: new Map(description ? [[PROSE, description]] : []),
        number: ++number,
        sections,
      };
      if (description && isAside(name)) skip(number, "It is a note.", group);
      else add(group, passage);
      if (inner.every((item) => labelOf(item.text) && item.items.length === 0)) {
        for (const item of inner) say(passage, item.text);
        number += inner.length;
      } else addItems(inner, group, [name, ...sections]);
    }
  }

  for (const block of blocks) {
    if (block.kind === "heading") outline = outline.filter(({ level }) => level < block.level);
    const sections = outline.map(({ passage }) => passage.name).reverse();
    const current = outline.at(-1)?.passage;
    const isPrivate = sections.some((heading) => PRIVATE_PART.test(plainWords(heading)));
    if (block.kind === "heading") {
      const name = block.text.replace(NUMBERING, "").replace(/ ?:$/, "");
      const passage = { name, fields: new Map(), number: ++number, sections };
      outline.push({ level: block.level, passage });
      add("Sections", passage);
    } else if (isPrivate) {
      skip(block.kind === "table" ? number : ++number, "It is under a heading that marks it as the team's own.");
    } else if (block.kind === "table") {
      const name = `Table ${++tableCount}`;
      const mapping = mappingFor(reading, name);
      if (mapping) addSheet(reading, { name, rows: block.rows }, sections, mapping);
    } else if (block.kind === "list" && !(current && isFields(block.items))) {
      addItems(block.items, current ? `List: ${current.name}` : "List", sections);
    } else {
      for (const text of block.kind === "list" ? block.items.flatMap(linesOf) : [block.text]) {
        number++;
        if (!current) skip(number, "It is a paragraph under no heading. Entries come from headings, lists and tables.");
        else for (const line of text.split("\n")) say(current, line);
      }
    }
  }

  for (const [sheet, passages] of groups) {
    addPassages(reading, sheet, sheet === "Sections" ? passages.filter(({ fields }) => fields.size > 0) : passages);
  }
}

const labelOf = (text: string) => LABELLED.exec(text)?.[1] ?? "";
const linesOf = ({ text, items }: ListItem): string[] => [text, ...items.flatMap(linesOf)];
const isAside = (label: string) => PRIVATE.exec(plainWords(label))?.[0] === plainWords(label);

/** Labels that several lists share, such as "Capital". They describe each list's heading, and name nothing. */
function sharedLabelsOf(blocks: Block[]): Set<string> {
  const labels = blocks.flatMap((block) => block.kind === "list" ? block.items.map(({ text }) => labelOf(text)) : []);
  return new Set(
    [...Map.groupBy(labels, (label) => label)].flatMap(([label, uses]) => label && uses[1] ? [label] : []),
  );
}

/** A short label makes a field. All else joins the running text. */
function say({ fields }: Passage, text: string): void {
  const [, label = "", value = ""] = LABELLED.exec(text) ?? [];
  const isField = label && label.split(" ").length <= 4 && text.startsWith(`${label}:`);
  const [key, said] = isField ? [label, value] : [PROSE, text];
  fields.set(key, fields.has(key) ? `${fields.get(key)}\n${said}` : said);
}

function addPassages(reading: Reading, sheet: string, passages: Passage[]): void {
  const mapping = passages.length > 0 && mappingFor(reading, sheet);
  if (!mapping) return;
  const labels = [...new Set(passages.flatMap(({ fields }) => [...fields.keys()]))];
  if (labels.length > MAX_FIELDS) {
    const reason = `It has more than ${MAX_FIELDS} different labels. Put them in a table.`;
    return void reading.parsed.skipped.push({ origin: originOf(reading, sheet), reason });
  }
  const rows = passages.map(({ name, fields, number, sections }) => ({
    number,
    sections,
    cells: [name, ...labels.map((label) => fields.get(label) ?? "")],
  }));
  addTable(
    reading,
    { sheet, headings: ["", ...labels], rows, titles: [], namedBy: ["Column A"] },
    mapping,
  );
}
