import { cleanCell } from "../../files/sheet.ts";
import { FactloomError } from "../../platform/errors.ts";
import type { Origin, ParsedFile } from "./entries.ts";
import { isSameHeading, plainWords, PRIVATE_PART } from "./heading-words.ts";
import type { Mapping, SheetMapping } from "./mapping.ts";
import { quoted } from "./name-column.ts";

/** One file while it is being read. */
export interface Reading {
  parsed: ParsedFile;
  mapping: Mapping;
  /** Every column and sheet met so far, against which the mapping's names are checked. */
  columnNames: Set<string>;
  sheetNames: Set<string>;
}

export function startReading(name: string, mapping: Mapping, excludeIfPresent: string[] = []): Reading {
  return {
    parsed: { file: cleanCell(name), tables: [], skipped: [], remarks: [] },
    mapping: { ...mapping, exclude: [...mapping.exclude ?? [], ...excludeIfPresent] },
    columnNames: new Set(),
    sheetNames: new Set(),
  };
}

export function originOf({ parsed: { file } }: Reading, sheet?: string, row?: number): Origin {
  return { file, ...sheet !== undefined && { sheet }, ...row !== undefined && { row } };
}

/** "planets" for "space/planets.xlsx", and then "space". */
export function titlesOf({ parsed: { file } }: Reading): string[] {
  return file.replace(/\.\w+$/, "").split("/").reverse();
}

/** How to read a sheet. If it is not to be read, this says why and gives nothing. */
export function mappingFor(reading: Reading, sheet: string | undefined): SheetMapping | undefined {
  const { sheets = {}, ...shared } = reading.mapping;
  if (sheet === undefined) return shared;
  reading.sheetNames.add(sheet);
  const own = Object.entries(sheets).find(([name]) => isSameHeading(name, sheet))?.[1];
  if (own || (own === undefined && !PRIVATE_PART.test(plainWords(sheet)))) {
    const exclude = [...shared.exclude ?? [], ...own?.exclude ?? []];
    return { ...shared, ...own, exclude };
  }
  const reason = own === false
    ? "The mapping leaves it out."
    : "Its name marks it as the team's own. To read it, list it under `sheets` in the file's mapping.";
  reading.parsed.skipped.push({ origin: originOf(reading, sheet), reason });
}

/** Throws if the mapping names what the file lacks. */
export function finishReading(reading: Reading, mapping: Mapping, excludeIfPresent: string[] = []): ParsedFile {
  const { sheets = {} } = mapping;
  const columns = [mapping, ...Object.values(sheets)].flatMap((own) =>
    own ? [own.nameColumn, own.topicColumn, own.include, own.exclude].flatMap((names) => names ?? []) : []
  );
  requireAll("sheet", Object.keys(sheets), reading.sheetNames);
  if (reading.columnNames.size > 0) requireAll("column", columns, reading.columnNames);
  for (const absent of missing(excludeIfPresent, reading.columnNames)) {
    reading.parsed.remarks.push({ origin: originOf(reading), reason: `It has no column "${absent}" to exclude.` });
  }
  return reading.parsed;
}

function missing(wanted: string[], found: Set<string>): string[] {
  return wanted.filter((name) => ![...found].some((other) => isSameHeading(name, other)));
}

function requireAll(kind: string, wanted: string[], found: Set<string>): void {
  const [absent] = missing(wanted, found);
  if (absent === undefined) return;
  const known = quoted([...found].map((name) => ({ name }))) || "none";
  throw new FactloomError("bad_mapping", `It has no ${kind} "${absent}". It has: ${known}.`);
}
