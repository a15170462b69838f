import { type Cell, isFilled, type Row } from "../../files/sheet.ts";
import { withPlainDigits } from "./read-numbers.ts";

/** What a cell looks like. A header is found by how its kinds differ from those beneath it. */
export type Kind = "empty" | "text" | "year" | "number" | "date" | "boolean";

/** Enough rows to tell what a column holds. */
export const SAMPLE_ROWS = 200;

export const ERROR_VALUE = /^#(?:N\/A|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|NOT_CALCULATED)!|NAME\?)$/;
/** Means "no value" among numbers or dates. Among names, NA is Namibia. */
export const NO_NUMBER = /^(?:n\/?a|n\.a\.|nan|null|nil|none|unknown|tb[acd]|[-–—?.]+)$/i;
/** A number, perhaps with a currency, a sign or a short unit. */
const AMOUNT =
  /^[(~<>≈+−-]?(?:[A-Z]{0,3}\p{Sc} ?)?-?[.,]?\d[\d.,' ]*(?:[eE][+-]?\d+)? ?(?:[%\p{Sc}-]|°[CF]?|[a-zµ/²³]{1,4})?\)?$/u;
const ORDINAL = /^\d+(?:st|nd|rd|th)$/;
const DATE =
  /^(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}(?:[ T]\d\d?:.*)?|\d\d?[ -]\p{L}{3,9}\.?[ -]\d{4}|\d\d?[-/](?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:[-/]\d\d)?|(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[-/]\d\d|\p{L}{3,9}\.? \d\d?, \d{4})$/u;

export function kindOf(cell: Cell | undefined): Kind {
  if (!isFilled(cell)) return "empty";
  if (typeof cell === "boolean") return "boolean";
  const text = String(cell);
  if (/^(?:1[89]|20)\d\d$/.test(text)) return "year";
  if (typeof cell === "number") return "number";
  if (text.length > 40) return "text";
  if (DATE.test(text)) return "date";
  if (AMOUNT.test(withPlainDigits(text)) && !ORDINAL.test(text)) return "number";
  if (/^(?:true|false)$/i.test(text)) return "boolean";
  return ERROR_VALUE.test(text) || NO_NUMBER.test(text) ? "empty" : "text";
}

/** The kind that most of a column's cells have, for each column. */
export function columnKinds(rows: Row[]): Kind[] {
  const sample = rows.slice(0, SAMPLE_ROWS);
  return Array.from({ length: widthOf(sample) }, (_, column) => {
    const kinds = sample.map(({ cells }) => kindOf(cells[column])).filter((kind) => kind !== "empty");
    const share = (...wanted: Kind[]) => kinds.filter((kind) => wanted.includes(kind)).length / kinds.length;
    if (kinds.length === 0) return "empty";
    if (share("text") >= 0.5) return "text";
    if (share("year", "number") >= 0.5) return share("year") > share("number") * 2 ? "year" : "number";
    return share("date") >= share("boolean") ? "date" : "boolean";
  });
}

/** In the columns that are not text: how many of the row's cells are values, and how many could only be labels. */
export function contrastOf({ cells }: Row, kinds: Kind[]): { values: number; labels: number } {
  const contrast = { values: 0, labels: 0 };
  kinds.forEach((expected, column) => {
    const found = kindOf(cells[column]);
    if (expected === "text" || expected === "empty" || found === "empty") return;
    // A year or a date can head a column of numbers.
    contrast[found === "text" || (expected === "number" && found !== "number") ? "labels" : "values"]++;
  });
  return contrast;
}

export const widthOf = (rows: Row[]) => rows.reduce((width, { cells }) => Math.max(width, cells.length), 0);
export const filledCount = ({ cells }: Row) => cells.reduce<number>((count, cell) => count + Number(cell !== ""), 0);
export const firstText = ({ cells }: Row) => String(cells.find(isFilled) ?? "");
export const isSameRow = (a: Row, b: Row) =>
  a.cells.every((cell, column) => cell === (b.cells[column] ?? "")) && filledCount(a) === filledCount(b);
