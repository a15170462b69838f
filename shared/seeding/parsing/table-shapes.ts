import { isFilled, type Row } from "../../files/sheet.ts";
import { firstText, widthOf } from "./cell-kinds.ts";
import type { Layout } from "./find-header.ts";
import { NAME, plainWords } from "./heading-words.ts";
import { headingsOf } from "./join-headings.ts";
import type { DataRow } from "./sort-rows.ts";
import type { Table } from "./table-entries.ts";

/** Most tables have an entry to a row. A form has one entry in all, and a pivot table needs its labels joined. */
export function shapeOf({ header }: Layout, rows: DataRow[]): Pick<Table, "headings" | "rows" | "namedBy"> {
  const headings = headingsOf(header, rows);
  const lines = [...header, ...rows];
  const keys = lines.map((row) => firstText(row).replace(/ ?:$/, ""));
  const isPairs = widthOf(lines) === 2 && lines.every(({ cells }) => isFilled(cells[0]));

  const start = /^(?:value|details?)$/i.test(headings[1] ?? "") ? header.length : 0;
  if (isPairs && new Set(keys.slice(start)).size === keys.length - start && NAME.test(plainWords(keys[start]!))) {
    // "Name: | Ada" opens a form, as does "Name | Ada" under "Field | Value". Alone, "Name | Height" is a header.
    const isForm = start > 0 || lines.every((row) => firstText(row).endsWith(":"));
    const cells = lines.slice(start).map(({ cells }) => cells[1] ?? "");
    if (isForm) return { headings: keys.slice(start), rows: [{ number: lines[start]!.number, cells }] };
  }
  if (isPairs && header.length === 0 && rows.every((row) => firstText(row).endsWith(":"))) {
    const pairs = rows.map((row, index) => ({ ...row, cells: [keys[index]!, row.cells[1] ?? ""] }));
    return { headings: ["Name", "Value"], rows: pairs };
  }

  const labels = header.length > 1 ? rowLabelsOf(header, headings) : [];
  if (labels.length < 2) return { headings, rows };
  rows.forEach(({ cells }, index) => {
    for (const column of labels.slice(0, -1)) {
      if (!isFilled(cells[column])) cells[column] = rows[index - 1]?.cells[column] ?? "";
    }
  });
  return { headings, rows, namedBy: labels.map((column) => headings[column]!) };
}

/** The columns that a pivot table heads in a row of their own, beneath the headings of its values. */
function rowLabelsOf(header: Row[], headings: string[]): number[] {
  const own = headings.map((_, column) => column).filter((column) => isFilled(header.at(-1)!.cells[column]));
  const isApart = own.every((column, index) => column === own[0]! + index && !isFilled(header.at(-2)!.cells[column]));
  return isApart && own[0]! < header.at(-2)!.cells.findIndex(isFilled) ? own : [];
}
