// Colour codes and control characters can drive a terminal, and Postgres refuses NUL.
// The rest are invisible, or reorder what is shown.
const UNPRINTABLE =
  /\p{Cc}(?<!\s)\[[\d;]*m|(?![\t\n\v\f\r])[\p{Cc}\u00ad\u200b\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/gu;

function printable(text: string): string {
  return text.toWellFormed().replace(UNPRINTABLE, "");
}

/** Text from outside as one line that is safe to store and to print. */
export function cleanLine(text: string): string {
  return printable(text).replace(/\s{2,}|[^\S ]/g, " ").trim();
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
