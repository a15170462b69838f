import { readOfficeFile } from "../../files/read-office-file.ts";
import { FactloomError } from "../../platform/errors.ts";
import { addDocument } from "./document-entries.ts";
import type { ParsedFile } from "./entries.ts";
import type { Mapping } from "./mapping.ts";
import { finishReading, mappingFor, startReading } from "./reading.ts";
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
  const content = await readOfficeFile(name, bytes, mapping.encoding);
  const reading = startReading(name, mapping, excludeIfPresent);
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

  return finishReading(reading, mapping, excludeIfPresent);
}
