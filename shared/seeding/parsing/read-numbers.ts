import type { Cell } from "../../files/sheet.ts";

export type DecimalMark = "." | ",";

const FORMS = {
  ".": /^-?(?:(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[, ']\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?|\.\d+)(?:e[+-]?\d\d?)?$/i,
  ",": /^-?(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,\d+)?(?:e[+-]?\d\d?)?$/i,
};
/** Longer whole numbers are identifiers, whose last digits a number would lose. */
const TOO_LONG = /^-?\d{16}/;

/** With the typographic minus and full-width digits as ASCII. */
export const withPlainDigits = (text: string) =>
  text.replace(/[−，-．０-９]/g, (character) => character === "−" ? "-" : character.normalize("NFKC"));

function readWith(text: string, mark: DecimalMark): number | undefined {
  if (!FORMS[mark].test(text)) return;
  const digits = mark === "." ? text.replace(/[, ']/g, "") : text.replace(/[. ']/g, "").replace(",", ".");
  return TOO_LONG.test(digits) ? undefined : Number(digits);
}

/** The number, if the text is one. Without a known mark, "1,234" is none: it could be either of two. */
export function readNumber(written: string, mark: DecimalMark | undefined): number | undefined {
  const text = withPlainDigits(written);
  if (mark) return readWith(text, mark);
  const [withPoint, withComma] = [readWith(text, "."), readWith(text, ",")];
  return withPoint === withComma ? withPoint : undefined;
}

export const isAmbiguousNumber = (text: string) => /^[−-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text);

/** The marks that these cells prove, by holding a number that can be read in only one way. */
export function provenMarks(cells: Cell[]): DecimalMark[] {
  const marks = new Set<DecimalMark>();
  for (const cell of cells) {
    if (typeof cell !== "string" || !/[.,．，]/.test(cell)) continue;
    const text = withPlainDigits(cell);
    const [fitsPoint, fitsComma] = [FORMS["."].test(text), FORMS[","].test(text)];
    if (fitsPoint !== fitsComma) marks.add(fitsPoint ? "." : ",");
  }
  return [...marks];
}
