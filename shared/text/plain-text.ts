import { repairGarbled } from "./garbled.ts";

// Colour codes and control characters can drive a terminal, and Postgres refuses NUL.
// The rest are invisible, or reorder what is shown.
// deno-lint-ignore no-control-regex
const UNPRINTABLE = /\x1b\[[\d;]*m|[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/g;
/** Most lines are plain words and typographic punctuation, and need nothing but a trim. */
const MAY_NEED_CLEANING = /[^ -~\u2010-\u2027]| {2}/;

/** Text from outside as one line that is safe to store and to print. */
export function cleanLine(text: string): string {
  if (!MAY_NEED_CLEANING.test(text)) return text.trim();
  return repairGarbled(text).toWellFormed().replace(UNPRINTABLE, "").replace(/\s{2,}|[^\S ]/g, " ").trim();
}

/** The same, but paragraphs stay apart, one to a line. */
export function cleanParagraphs(text: string): string {
  return text.split("\n").map(cleanLine).filter(Boolean).join("\n");
}

/** Shortens to at most `maxLength`, between words where it can, and marks the cut. */
export function clip(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const head = text.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, "");
  const lastSpace = head.lastIndexOf(" ");
  return `${lastSpace > maxLength / 2 ? head.slice(0, lastSpace) : head}…`;
}
