import { readOfficeFile } from "../../files/read-office-file.ts";
import { cleanCell } from "../../files/sheet.ts";
import { FactloomError } from "../../platform/errors.ts";
import { addDocument } from "./document-entries.ts";
import type { ParsedFile } from "./entries.ts";
import { isSameHeading } from "./heading-words.ts";
import type { Mapping } from "./mapping.ts";
import { quoted } from "./name-column.ts";
import { mappingFor, originOf, type Reading } from "./reading.ts";
import { addSheet } from "./sheet-entries.ts";

/** Each becomes a dataset, at the cost of several calls. */
const MAX_TABLES = 1000;

/**
 * The entries in an XLSX, DOCX, CSV or TSV file. It throws if the file cannot be read, or if the mapping names what
 * the file lacks: a misspelt exclusion must not pass. `excludeIfPresent` is for columns that only some files have.
 */
export async function parseSeedFile(
  name: string,
  bytes: Uint8Array,
  mapping: Mapping = {},
  excludeIfPresent: string[] = [],
): Promise<ParsedFile> {
  const content = await readOfficeFile(name, bytes);
  const reading: Reading = {
    parsed: { file: cleanCell(name), tables: [], skipped: [], remarks: [] },
    mapping: { ...mapping, exclude: [...mapping.exclude ?? [], ...excludeIfPresent] },
    columnNames: new Set(),
    sheetNames: new Set(),
  };
  if ("blocks" in content) addDocument(reading, content.blocks);
  else {
    for (const sheet of content.sheets) {
      const own = mappingFor(reading, sheet.name);
      if (own) addSheet(reading, sheet, sheet.name ? [sheet.name] : [], own);
    }
  }

  if (reading.parsed.tables.length > MAX_TABLES) {
    throw new FactloomError("too_large", `It has more than ${MAX_TABLES} tables and lists. Split it.`);
  }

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
