import { type Cell, columnLetters, isFilled, NOT_CALCULATED, type Row } from "../../files/sheet.ts";
import { clip } from "../../text/plain-text.ts";
import { columnKinds, ERROR_VALUE, type Kind, kindOf, NO_NUMBER, SAMPLE_ROWS } from "./cell-kinds.ts";
import type { SeedColumn } from "./entries.ts";
import { CODE, plainWords } from "./heading-words.ts";
import { dateReaderFor, isAmbiguousDate } from "./read-dates.ts";
import { type DecimalMark, isAmbiguousNumber, provenMarks, readNumber } from "./read-numbers.ts";

const NO_TEXT = /^(?:n\/a|N\/A|NULL|NaN|[-–—])$/;

export interface Column {
  name: string;
  /** The heading's plain words, or "" if the name had to be made up. */
  words: string;
  type: SeedColumn["type"];
  /** One for each row: as written, and typed. */
  cells: Cell[];
  values: Cell[];
}

export type Remark = (reason: string, row?: number) => void;

/** The columns that hold anything, with their values typed. */
export function readColumns(headings: string[], rows: Row[]): Column[] {
  const step = Math.ceil(rows.length / SAMPLE_ROWS);
  const kinds = columnKinds(rows.filter((_, index) => index % step === 0));
  const columns = headings.map((heading, index) => {
    const cells = rows.map((row) => row.cells[index] ?? "");
    const words = plainWords(heading) || heading;
    const isCode = CODE.test(words) || cells.some((cell) => typeof cell === "string" && /^0\d+$/.test(cell));
    const kind = isCode ? "text" : kinds[index] ?? "empty";
    const marks = kind === "text" ? [] : provenMarks(cells);
    return { name: heading || `Column ${columnLetters(index)}`, words, cells, kind, marks };
  }).filter(({ cells }) => cells.some(isFilled));

  const tableMarks = [...new Set(columns.flatMap(({ marks }) => marks))];
  return columns.map(({ name, words, cells, kind, marks }) => {
    const proven = marks.length > 0 ? marks : tableMarks;
    const values = typedValues(cells, kind, proven.length === 1 ? proven[0] : undefined);
    return { name, words, type: typeOf(values, kind), cells, values };
  });
}

function typedValues(cells: Cell[], kind: Kind, mark: DecimalMark | undefined): Cell[] {
  const readDate = kind === "date" ? dateReaderFor(cells) : undefined;
  return cells.map((cell) => {
    if (typeof cell !== "string" || cell === "") return cell;
    if (ERROR_VALUE.test(cell) || (kind === "text" ? NO_TEXT : NO_NUMBER).test(cell)) return "";
    if (kind === "text") return cell;
    if (kind === "boolean" && /^(?:true|false)$/i.test(cell)) return cell.length === 4;
    return readDate?.(cell) ?? readNumber(cell, mark) ?? cell;
  });
}

function typeOf(values: Cell[], kind: Kind): SeedColumn["type"] {
  const all = (test: (value: Cell) => boolean) => values.every((value) => value === "" || test(value));
  if (kind === "text") return "text";
  if (all((value) => typeof value === "number")) return "number";
  if (all((value) => typeof value === "boolean")) return "boolean";
  if (all((value) => kindOf(value) === "date")) return "date";
  return all((value) => ["number", "year"].includes(kindOf(value))) ? "quantity" : "text";
}

/** Says, once for each column and cause, where a value is not what its author may expect. */
export function remarkOnValues({ name, words, type, cells, values }: Column, rows: Row[], remark: Remark): void {
  const first = (among: Cell[], test: (text: string) => boolean, describe: (text: Cell) => string) => {
    const index = among.findIndex((cell) => typeof cell === "string" && test(cell));
    if (index >= 0) remark(`In "${name}", ${describe(among[index]!)}`, rows[index]!.number);
  };
  first(
    cells,
    (text) => ERROR_VALUE.test(text),
    (error) =>
      error === NOT_CALCULATED
        ? "formulas with no saved result are left out. Open the file in a spreadsheet and save it."
        : `errors such as ${error} are left out.`,
  );
  const number = values.findIndex((value) => typeof value === "number");
  if (type === "date") {
    first(values, isAmbiguousDate, (text) => `${text} may be read in two ways, so such dates stay as written.`);
  } else if (type === "quantity" && values.some((value) => typeof value === "string" && isAmbiguousNumber(value))) {
    first(
      values,
      isAmbiguousNumber,
      (text) => `${text} may be thousands or a decimal, so such values stay as written.`,
    );
  } else if (/\bdate\b/.test(words) && /^\d{5}(?:\.|$)/.test(`${values[number]}`)) {
    remark(
      `In "${name}", ${values[number]} may be a date that lost its format. It stays a number.`,
      rows[number]!.number,
    );
  } else if (number >= 0) {
    first(
      values,
      isFilled,
      (text) => `numbers are mixed with values such as "${clip(`${text}`, 40)}". Each stays as it is shown.`,
    );
  }
}
