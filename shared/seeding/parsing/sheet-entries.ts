import { columnLetters, type Sheet } from "../../files/sheet.ts";
import { FactloomError } from "../../platform/errors.ts";
import { filledCount, widthOf } from "./cell-kinds.ts";
import { findHeader } from "./find-header.ts";
import type { SheetMapping } from "./mapping.ts";
import { originOf, type Reading } from "./reading.ts";
import { sortRows } from "./sort-rows.ts";
import { splitSheet } from "./split-sheet.ts";
import { addTable } from "./table-entries.ts";
import { shapeOf } from "./table-shapes.ts";

export const MAX_COLUMNS = 500;

/** Adds the entries of each table on a sheet. One that cannot be read costs only itself. */
export function addSheet(reading: Reading, sheet: Sheet, titles: string[], mapping: SheetMapping): void {
  const { skipped, remarks } = reading.parsed;
  const skip = (row: number | undefined, reason: string, name = sheet.name) =>
    void skipped.push({ origin: originOf(reading, name, row), reason });
  if (sheet.hidden?.isWhole) return skip(undefined, "The sheet is hidden.");
  for (const row of sheet.hidden?.rows ?? []) skip(row, "The row is hidden, or filtered out.");
  if (sheet.hidden?.columns.length) {
    const reason = `Hidden columns are left out: ${sheet.hidden.columns.map(columnLetters).join(", ")}.`;
    remarks.push({ origin: originOf(reading, sheet.name), reason });
  }
  if (sheet.guessedWord) {
    const reason =
      `It is not Unicode, and was read as Windows-1252. If "${sheet.guessedWord}" is wrong, give --encoding.`;
    remarks.push({ origin: originOf(reading), reason });
  }
  if (sheet.rows.length === 0) return skip(undefined, "It is empty.");
  if (widthOf(sheet.rows) > MAX_COLUMNS) return skip(undefined, `It has more than ${MAX_COLUMNS} columns.`);

  const parts = mapping.headerRow === undefined ? splitSheet(sheet.rows, sheet.hidden?.rows) : [sheet.rows];
  let tableCount = 0;
  parts.forEach((rows, index) => {
    const layout = findHeader(rows, mapping.headerRow);
    if (index < parts.length - 1 && layout.header.length === 0 && rows.every((row) => filledCount(row) <= 2)) {
      return rows.forEach(({ number }) => skip(number, "It is a title or a note above the table."));
    }
    const name = ++tableCount === 1 ? sheet.name : [sheet.name, `table ${tableCount}`].filter(Boolean).join(", ");
    const records = sortRows(layout, sheet.isDelimited ?? false, (row, reason) => skip(row, reason, name));
    if (layout.body.length === 0) {
      return skip(layout.header[0]?.number, "It has a header, but no rows beneath it.", name);
    }
    if (records.length === 0) return;
    try {
      const table = { sheet: name, titles, ...shapeOf(layout, records) };
      addTable(reading, table, mapping);
      if (tableCount > 1) {
        const reason = "Another table begins here. If it does not, remove the empty row or column before it.";
        remarks.push({ origin: originOf(reading, name, rows[0]!.number), reason });
      }
      if (!table.headings.some(Boolean)) {
        const reason = "No header was found, so its columns are kept private. Add one, or give --header-row.";
        remarks.push({ origin: originOf(reading, name), reason });
      }
    } catch (error) {
      if (!(error instanceof FactloomError)) throw error;
      skip(undefined, `${layout.header.length === 0 ? "It has no header. " : ""}${error.message}`, name);
    }
  });
}
