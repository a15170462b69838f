import { dateToSerial } from "hucre";
import { format, getFormatDateInfo, getFormatInfo } from "numfmt";
import { type Cell, cleanCell } from "./sheet.ts";

const OPTIONS = { throws: false, nbsp: false, invalid: "#VALUE!", overflow: "#VALUE!" };
/** Digits with nothing but grouping and a sign. A leading zero makes a code, such as a postcode. */
const BARE_NUMBER = /^\(?-?(?!0\d)[\d,]*\.?\d+\)?$/;
const DAYS_FROM_1900_TO_1904 = 1462;

/** A cell as its number format shows it. A plain number stays a number, and a whole date is written year first. */
export function shownValue(value: Cell | Date | null, pattern: string | undefined, isFrom1904: boolean): Cell {
  if (value === null || pattern === ";;;") return "";
  if (typeof value === "boolean") return value;
  if (typeof value === "string") return cleanCell(value);
  if (typeof value === "object") return shownDate(value, pattern ?? "yyyy-mm-dd", isFrom1904);
  // A spreadsheet shows 15 digits, which hides the noise in 0.1 + 0.2.
  if (!pattern || /^(?:general|@)$/i.test(pattern)) return Number.isInteger(value) ? value : +value.toPrecision(15);

  // A currency's locale does not change the marks that a spreadsheet shows, but would change the library's.
  const shown = cleanCell(format(pattern.replace(/(?<=\[\$[^\]-]*)-[^\]]*/g, ""), value, OPTIONS));
  if (value === 0 && shown === "-") return 0;
  if (!BARE_NUMBER.test(shown) || getFormatInfo(pattern).scale !== 1) return shown;
  return Math.sign(value) * Number(shown.replace(/[^\d.]/g, "")) || 0;
}

function shownDate(date: Date, pattern: string, isFrom1904: boolean): string {
  if (Number.isNaN(date.getTime())) return OPTIONS.invalid;
  const { year, month, day, hours, seconds } = getFormatDateInfo(pattern);
  // The order of day and month follows the reader's own locale, so the file does not say which the author saw.
  const written = year && month && day ? `yyyy-mm-dd${hours ? " hh:mm" : ""}${hours && seconds ? ":ss" : ""}` : pattern;
  const isDuration = !year && !month && !day;
  const serial = dateToSerial(date) - (isDuration && isFrom1904 ? DAYS_FROM_1900_TO_1904 : 0);
  return cleanCell(format(written, serial, OPTIONS));
}
