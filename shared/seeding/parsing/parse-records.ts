import { z } from "zod";
import { type Cell, cleanCell } from "../../files/sheet.ts";
import { FactloomError } from "../../platform/errors.ts";
import type { ParsedFile } from "./entries.ts";
import { sheetMappingSchema } from "./mapping.ts";
import { finishReading, startReading } from "./reading.ts";
import { MAX_COLUMNS } from "./sheet-entries.ts";
import { addTable } from "./table-entries.ts";

export const seedRecordsSchema = z.strictObject({
  /** Stands for a file's name: records that are sent under it again are a new version of the whole dataset. */
  dataset: z.string().trim().min(1).max(200),
  records: z.array(z.record(z.string().max(200), z.union([z.string(), z.number(), z.boolean(), z.null()]))).min(1).max(
    5000,
  ),
  mapping: sheetMappingSchema.omit({ headerRow: true }).optional(),
});

export type SeedRecords = z.infer<typeof seedRecordsSchema>;

/** Reads records as a table whose headings are their keys. An entry's row is its record's place, from 1. */
export function parseRecords({ dataset, records, mapping = {} }: SeedRecords): ParsedFile {
  const keys = [...new Set(records.flatMap(Object.keys))];
  const headings = keys.map(cleanCell);
  if (keys.length === 0 || keys.length > MAX_COLUMNS || new Set(headings).size < keys.length) {
    throw new FactloomError(
      "bad_file",
      `The records need 1 to ${MAX_COLUMNS} keys, which differ in more than spacing.`,
    );
  }
  const cellOf = (value: Cell | null) => typeof value === "string" ? cleanCell(value) : value ?? "";
  const rows = records.map((record, index) => ({
    number: index + 1,
    cells: keys.map((key) => Object.hasOwn(record, key) ? cellOf(record[key]!) : ""),
  }));

  const reading = startReading(dataset, mapping);
  addTable(reading, { headings, rows, titles: [] }, mapping);
  return finishReading(reading, mapping);
}
