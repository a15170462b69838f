import Papa from "papaparse";
import { FactloomError } from "../platform/errors.ts";

const DELIMITERS = [",", "\t", ";", "|"];
const SAMPLE_ROWS = 100;

/** The cells of each line, whichever delimiter the file uses. */
export function readCsv(text: string): string[][] {
  const lines = text.replace(/\r\n?/g, "\n");
  const { data, errors } = Papa.parse<string[]>(lines, { delimiter: delimiterOf(lines), newline: "\n" });
  if (errors[0]) {
    throw new FactloomError(
      "bad_file",
      `Row ${(errors[0].row ?? 0) + 1} has a quotation mark that does not end its cell, so the rows after it ` +
        `cannot be told apart. Put the whole cell in quotation marks, and double those inside it.`,
    );
  }
  return data;
}

/** The one that makes the most rows of one width. Papa's own guess is misled by a title above the header. */
function delimiterOf(text: string): string {
  const fits = DELIMITERS.map((delimiter) => {
    const rows = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: SAMPLE_ROWS, fastMode: false }).data
      .filter((row) => row.some((cell) => cell.trim()));
    const [commonest = []] = [...Map.groupBy(rows.filter((row) => row.length > 1), (row) => row.length).values()]
      .sort((a, b) => b.length - a.length);
    // In a list of one column, a few lines that hold a semicolon prove nothing.
    return { delimiter, rows: commonest.length * 3 > rows.length ? commonest.length : 0, width: commonest[0]?.length };
  });
  return fits.sort((a, b) => b.rows - a.rows || (a.rows && b.width! - a.width!))[0]!.delimiter;
}

/** Lines that are safe to open in a spreadsheet: a cell that would run as a formula is marked as text. */
export function writeCsv(rows: unknown[][]): string {
  // Papa's own pattern misses a formula that holds a line break.
  return `${Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}
