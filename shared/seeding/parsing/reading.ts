import type { Origin, ParsedFile } from "./entries.ts";
import { isSameHeading, plainWords, PRIVATE_PART } from "./heading-words.ts";
import type { Mapping, SheetMapping } from "./mapping.ts";

/** One file while it is being read. */
export interface Reading {
  parsed: ParsedFile;
  mapping: Mapping;
  /** Every column and sheet met so far, against which the mapping's names are checked. */
  columnNames: Set<string>;
  sheetNames: Set<string>;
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
