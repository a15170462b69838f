import { isFilled, type Row } from "../../files/sheet.ts";
import { columnKinds, contrastOf, filledCount, firstText, isSameRow, kindOf } from "./cell-kinds.ts";
import type { Layout } from "./find-header.ts";
import { plainWords, TOTAL } from "./heading-words.ts";

const FOOTNOTE = /^(?:[*†#©]|[-=_`]{3}|(?:sources?|notes?|nb)\b ?[:.]|\(\d\)|(?:\S+ ){9})/i;

export interface DataRow extends Row {
  /** The headings that it stands under, the nearest first. */
  sections?: string[];
}

export type Skip = (row: number, reason: string) => void;

/** The rows that describe something, without the headings, totals and notes among them. */
export function sortRows({ above, header, body }: Layout, isDelimited: boolean, skip: Skip): DataRow[] {
  for (const { number } of above) skip(number, "It is a title or a note above the table.");
  const width = Math.max(...[...header, ...body.slice(0, 1)].map(filledCount));
  const end = width > 1 ? startOfNotes(body, width, header.at(-1)) : body.length;
  const repeatsHeader = (row?: Row) => row && header.some((line) => isSameRow(row, line));
  const lastColumn = isDelimited && header.length > 0 ? Math.max(...header.map(({ cells }) => cells.length)) : Infinity;

  const isGrouped = body.length > 0 && filledCount(body[0]!) === 1 &&
    body.some((row, at) => at > 1 && filledCount(row) === 1);
  const kinds = columnKinds(body);
  const hasSlipped = ({ cells }: Row) =>
    lastColumn < Infinity && cells.length < lastColumn && kinds[cells.length - 1] === "text" &&
    kinds[cells.length] === kindOf(cells.at(-1)) && kinds[cells.length] !== "text" && isFilled(cells.at(-1));

  const records: DataRow[] = [];
  let sections = above.length > 0 && filledCount(above.at(-1)!) === 1 ? [firstText(above.at(-1)!)] : [];
  body.forEach((row, index) => {
    const [previous, next] = [body[index - 1], index + 1 < end ? body[index + 1] : undefined];
    const followsGap = previous !== undefined && row.number > previous.number + 1;
    const isAlone = width > 1 && filledCount(row) === 1;
    if (index >= end) skip(row.number, "It is a note below the table.");
    else if (repeatsHeader(row)) skip(row.number, "It repeats the header.");
    else if (
      isAlone && next && (repeatsHeader(next) || ((followsGap || isGrouped) && width > 2 && filledCount(next) > 1))
    ) {
      sections = [firstText(row)];
      skip(row.number, "It is a heading within the table.");
    } else if (isTotal(row, next)) skip(row.number, "It is a total of other rows.");
    else if (row.cells.length > lastColumn && row.cells.slice(lastColumn).some(isFilled)) {
      skip(row.number, "It has more cells than the header. Put a value that holds the delimiter in quotation marks.");
    } else if (hasSlipped(row)) skip(row.number, "It lacks a cell, so its values are under the wrong headings.");
    else records.push({ number: row.number, cells: row.cells, sections });
  });
  return records;
}

/** Thin rows at the end are notes if anything about them says so. Else they are entries that lack their values. */
function startOfNotes(body: Row[], width: number, header: Row | undefined): number {
  const kinds = columnKinds(body.filter((row) => filledCount(row) * 2 > width));
  const start = body.findLastIndex((row) => filledCount(row) * 2 > width || contrastOf(row, kinds).values > 0) + 1;
  if (start === 0) return body.length;
  const firstColumn = (header ?? body[0]!).cells.findIndex(isFilled);
  const tail = body.slice(start);
  if (tail.some((row) => contrastOf(row, kinds).labels > 0 && !isFilled(row.cells[firstColumn]))) return start;
  const first = tail.findIndex((row, index) =>
    filledCount(row) === 1 && (row.number > body[start + index - 1]!.number + 1 || FOOTNOTE.test(firstText(row)))
  );
  return first === -1 ? body.length : start + first;
}

/** A company called Total is still an entry if it has words of its own, or rows straight after it. */
function isTotal(row: Row, next: Row | undefined): boolean {
  const label = firstText(row);
  if (label.length > 14 || !/tot|sum|ges|aver|mean|[^ -~]/i.test(label) || !TOTAL.test(plainWords(label))) return false;
  if (filledCount(row) === 1 || row.cells.filter((cell) => kindOf(cell) === "text").length > 1) return false;
  return !next || next.number > row.number + 1 || /^(?:sub|grand)/i.test(label) ||
    TOTAL.test(plainWords(firstText(next)));
}
