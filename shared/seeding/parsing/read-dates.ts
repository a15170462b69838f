import type { Cell } from "../../files/sheet.ts";
import { parseDate } from "../../text/dates.ts";

const YEAR_LAST = /^(\d\d?)[-/](\d\d?)[-/](\d{4})$/;

export const isAmbiguousDate = (text: string) => /^\d\d?[-/.]\d\d?[-/.](?:\d\d){1,2}$/.test(text);

/** Writes a column's dates year first. It leaves 01/02/2024 alone, unless another cell shows which is the day. */
export function dateReaderFor(cells: Cell[]): (text: string) => string | undefined {
  const parts = cells.map((cell) => YEAR_LAST.exec(String(cell)));
  const [isDayFirst, isMonthFirst] = [1, 2].map((place) => parts.some((found) => Number(found?.[place]) > 12));
  return (text) => {
    if (/^\d{4}-\d\d-\d\d/.test(text)) return text.replace(/T00:00:00(?:\.0+)?Z?$/, "");
    if (text.includes(":") || !/\d{4}/.test(text)) return;
    const ordered = isDayFirst === isMonthFirst ? text : text.replace(YEAR_LAST, isDayFirst ? "$3-$2-$1" : "$3-$1-$2");
    return parseDate(ordered)?.toISOString().slice(0, 10);
  };
}
