import Papa from "papaparse";

/** The cells of each line, whichever delimiter the file uses. */
export function readCsv(text: string): string[][] {
  return Papa.parse<string[]>(text).data;
}

/** Lines that are safe to open in a spreadsheet: a cell that would run as a formula is marked as text. */
export function writeCsv(rows: unknown[][]): string {
  return `${Papa.unparse(rows, { escapeFormulae: true })}\r\n`;
}
