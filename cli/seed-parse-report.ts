import type { Origin, ParsedFile, SeedEntry, SeedTable, Skipped } from "../shared/seeding/parsing/entries.ts";
import { cleanLine, clip } from "../shared/text/plain-text.ts";
import { counted, firstFew } from "./output.ts";

const PREVIEWED_ENTRIES = 5;
const MAX_LINE_LENGTH = 160;

export function describePlace({ file, sheet, row }: Origin): string {
  return [file, sheet && `"${sheet}"`, row !== undefined && `row ${row}`].filter(Boolean).join(", ");
}

/** What was read from each table, for a person to check before it is stored. */
export function previewTables({ file, tables }: ParsedFile, topics: (string | null)[]): string[] {
  let start = 0;
  return tables.flatMap((table) => previewTable(file, table, topics.slice(start, start += table.entries.length)));
}

function previewTable(file: string, { sheet, nameColumn, columns, entries }: SeedTable, topics: (string | null)[]) {
  const lines = entries.slice(0, PREVIEWED_ENTRIES).map((entry, index) => describeEntry(entry, topics[index]));
  return [
    describePlace({ file, sheet }) + (nameColumn ? `, with the names in "${nameColumn}"` : ""),
    ...columns.length > 0 ? [`  Columns: ${columns.map(({ name, type }) => `${name} (${type})`).join(", ")}`] : [],
    ...firstFew(lines, entries.length, PREVIEWED_ENTRIES),
  ];
}

function describeEntry({ name, fields, challenge }: SeedEntry, topic: string | null | undefined): string {
  const values = challenge ? [challenge.answer] : Object.values(fields);
  return clip(cleanLine(`${name} [${topic ?? "no topic"}] ${values.join(" | ")}`), MAX_LINE_LENGTH);
}

/** One line for each reason, with the first place where it applies. */
export function describeSkipped(skipped: Skipped[]): string[] {
  if (skipped.length === 0) return [];
  const alike = Map.groupBy(skipped, ({ origin, reason }) => `${origin.sheet} ${reason.replace(/\d+/g, "")}`);
  const lines = [...alike.values()].map(([first, ...more]) =>
    `${describePlace(first!.origin)}${more.length > 0 ? ` and ${counted(more.length, "other")}` : ""}: ${first!.reason}`
  );
  return ["Skipped:", ...firstFew(lines)];
}

export function describeRemarks(remarks: Skipped[]): string[] {
  if (remarks.length === 0) return [];
  return ["To check:", ...firstFew(remarks.map(({ origin, reason }) => `${describePlace(origin)}: ${reason}`))];
}
