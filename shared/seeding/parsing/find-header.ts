import { isFilled, type Row } from "../../files/sheet.ts";
import { columnKinds, contrastOf, filledCount, firstText, kindOf, SAMPLE_ROWS, widthOf } from "./cell-kinds.ts";
import { ABOUT_THE_FILE, plainWords } from "./heading-words.ts";

const MAX_ROWS_ABOVE_HEADER = 50;
const UNIT = /^[([].*[)\]]$|^-$/;

export interface Layout {
  /** Titles and notes. */
  above: Row[];
  /** None, one, or several that together head the columns. */
  header: Row[];
  body: Row[];
}

export function findHeader(rows: Row[], headerRow?: number): Layout {
  const around = (start: number, end: number) => ({
    above: rows.slice(0, start),
    header: rows.slice(start, end),
    body: rows.slice(end),
  });
  if (headerRow === 0) return around(0, 0);
  const stated = rows.findIndex(({ number }) => number === headerRow);
  if (stated >= 0) return around(stated, stated + 1);

  const { index, isHeader } = findStart(rows.slice(0, SAMPLE_ROWS));
  if (!isHeader) return around(index, index);
  let [start, end] = [index, index + 1];
  while (rows[end] && continuesHeader(rows[end]!, rows[index]!, rows.slice(end + 1, end + SAMPLE_ROWS))) end++;
  if (start > 0 && groupsColumns(rows[start - 1]!, rows[start]!, rows.slice(end, end + SAMPLE_ROWS))) start--;
  return around(start, end);
}

/** The fullest row of labels before the values begin, or else the first row of values. */
function findStart(rows: Row[]): { index: number; isHeader: boolean } {
  const wide = rows.filter((row) => filledCount(row) > 1);
  if (wide.length === 0 || (wide.length === 1 && (rows.length > 3 || wide[0] === rows.slice(1).at(-1)))) {
    return { index: startOfList(rows, wide[0]), isHeader: true };
  }
  if (wide.length > 1 && wide.every((row) => firstText(row).endsWith(":"))) {
    return { index: rows.indexOf(wide[0]!), isHeader: false };
  }

  const corner = rows.indexOf(wide[0]!) - 1;
  if (corner >= 0 && headsSecondOfTwo(rows[corner]!, wide)) return { index: corner, isHeader: true };

  const lines = wide.filter((row, index) => !isAboutTheFile(row, wide[index + 1], wide.at(-1)!));
  const kinds = columnKinds(lines.length > 1 ? lines.slice(1) : lines);
  const used = kinds.map((_, column) => column)
    .filter((column) => lines.filter(({ cells }) => isFilled(cells[column])).length * 3 >= lines.length);
  const coverage = ({ cells }: Row) => used.filter((column) => isFilled(cells[column])).length / (used.length || 1);
  const holdsValues = (row: Row) => {
    const { values, labels } = contrastOf(row, kinds);
    return values > labels && coverage(row) > 0.5;
  };

  const firstValues = lines.findIndex(holdsValues);
  const candidates = lines.slice(0, firstValues === -1 ? MAX_ROWS_ABOVE_HEADER : firstValues)
    .filter((row) => firstValues === -1 || coverage(row) >= 0.5);
  // Among words alone the first row that looks whole wins. A header may lack its corner, or a heading in the middle.
  const looksWhole = (row: Row) => coverage(row) >= 0.75 || (coverage(row) >= 0.5 && isFilled(row.cells[used.at(-1)!]));
  const score = (row: Row) =>
    firstValues >= 0 ? contrastOf(row, kinds).labels + coverage(row) : looksWhole(row) ? 1 : coverage(row);
  const best = candidates.reduce((a, b) => score(b) > score(a) ? b : a, candidates[0]!);
  return { index: rows.indexOf(best ?? lines[firstValues] ?? wide[0]!), isHeader: best !== undefined };
}

/** A list of one column has only an empty row to part a title from its header, unless the header is wider. */
function startOfList([first, second, third]: Row[], wide: Row | undefined): number {
  if (!first || !second || !third || wide === first) return 0;
  return Number(wide === second || (second.number > first.number + 1 && third.number === second.number + 1));
}

/** Over two columns, a header with an empty corner is one cell, and is told from a title only by its place. */
function headsSecondOfTwo({ cells, number }: Row, wide: Row[]): boolean {
  return number === wide[0]!.number - 1 && cells.findIndex(isFilled) === wide[0]!.cells.findLastIndex(isFilled) &&
    wide.every((row) => filledCount(row) === 2);
}

/** "Exported: 2 March", but not the header of a table of authors or dates. */
function isAboutTheFile(row: Row, next: Row | undefined, last: Row): boolean {
  if (filledCount(row) > 2 || row === last) return false;
  if (firstText(row).endsWith(":")) return !String(row.cells.findLast(isFilled)).endsWith(":");
  if (!ABOUT_THE_FILE.test(plainWords(firstText(row)))) return false;
  return kindOf(row.cells.findLast(isFilled)) !== "text" || next!.number > row.number + 1 ||
    ABOUT_THE_FILE.test(plainWords(firstText(next!)));
}

/** A row of units, the lower half of a merged header, or the labels that a pivot table puts beneath its own. */
function continuesHeader(row: Row, header: Row, below: Row[]): boolean {
  if (below.length === 0 || row.number > header.number + 2) return false;
  const filled = row.cells.filter(isFilled);
  if (filled.every((cell) => UNIT.test(String(cell)))) return true;
  const { values, labels } = contrastOf(row, columnKinds(below));
  if (values > 0) return false;
  const first = header.cells.findIndex(isFilled);
  if (row.cells[first] === header.cells[first]) return row.cells.some((cell, column) => cell !== header.cells[column]);
  if (labels > 0) return !isFilled(row.cells[first]);
  return filled.length > 1 && row.cells.every((cell, column) => !isFilled(cell) || !isFilled(header.cells[column]));
}

/** The row above is needed where the header alone repeats itself or leaves a column unnamed. */
function groupsColumns(row: Row, header: Row, below: Row[]): boolean {
  if (row.number !== header.number - 1 || filledCount(row) < 2 || firstText(row).endsWith(":")) return false;
  const headings = header.cells.filter(isFilled);
  if (new Set(headings).size < headings.length) return true;
  return Array.from({ length: widthOf(below) }).some((_, column) =>
    isFilled(row.cells[column]) && !isFilled(header.cells[column]) &&
    below.every(({ cells }) => isFilled(cells[column]))
  );
}
