import { isFilled } from "../../files/sheet.ts";
import { FactloomError } from "../../platform/errors.ts";
import { stemOf } from "../../text/words.ts";
import { isAboutTheRow, isIdentifier, looksPrivate } from "./column-roles.ts";
import type { Column, Remark } from "./columns.ts";
import { FAMILY_NAME, GIVEN_NAME, NAME, NAME_LIKE, plainWords, SHORT_FORM, STATED_TOPICS } from "./heading-words.ts";

/** A column tells rows apart if this share of them have a value that is new. */
const MIN_DISTINCT_SHARE = 0.6;
/** So many rows may share a name with another in a table of any size. */
const FEW_NAMESAKES = 2;
/** Longer values are descriptions. */
const MAX_USUAL_LENGTH = 80;

export const quoted = (columns: { name: string }[]) =>
  columns.slice(0, 12).map(({ name }) => `"${name}"`).join(", ") + (columns.length > 12 ? ", …" : "");

/** The column that names each entry, or the two that do so together. `titles` are the sheet's and the file's names. */
export function chooseNameColumns(columns: Column[], titles: string[], remark: Remark): Column[] {
  const open = columns.filter((column) => !looksPrivate({ ...column, words: column.words || "unheaded" }));
  const headed = (pattern: RegExp) => open.find(({ words, type }) => pattern.test(words) && type === "text");
  const [given, family] = [headed(GIVEN_NAME), headed(FAMILY_NAME)];
  if (given && family && !open.some(({ words }) => /^(?:full )?name$/.test(words))) return [given, family];
  const named = columns.find(({ words }) => NAME.test(words));
  if (named) return [named];

  const own = open.filter((column) => !isAboutTheRow(column));
  const suitable = own.filter((column) => column.type === "text" && tellsRowsApart(column) && isBrief(column));
  const likely = suitable.filter(({ words }) => ![...STATED_TOPICS, SHORT_FORM].some((pattern) => pattern.test(words)));
  const rivals = likely.length > 0 ? likely : suitable;
  const chosen = fullestOf(rivals.filter(({ words }) => NAME_LIKE.test(words))) ??
    rivals.find((column) => column === own[0] || hardlyRepeats(column)) ??
    own.slice(0, 1).find((column) => isTime(column) && hardlyRepeats(column)) ?? rivals[0] ?? lastResort(own, open);
  if (!chosen) {
    throw new FactloomError(
      "no_name_column",
      `No column clearly names each row. Choose one with --name-column, from: ${quoted(columns)}.`,
    );
  }
  // A title only settles doubt. If it chose the column, a file would give other entries once it was renamed.
  const subjects = titles.flatMap((title) => plainWords(title).split(" ")).map(singular);
  const others = rivals.filter((column) => column !== chosen);
  const isSettled = chosen.words.split(" ").some((word) => word !== "name" && subjects.includes(singular(word)));
  if (!isSettled && others.some((other) => contests(other, chosen, own[0]!))) {
    throw new FactloomError(
      "no_name_column",
      `Which column names each row is ambiguous. Choose one with --name-column, from: ${quoted(rivals)}.`,
    );
  }
  if (!tellsRowsApart(chosen)) {
    remark(`Entries are named by "${chosen.name}", which repeats. Give --name-column once for each part of the name.`);
  } else if (others.length > 0 && !isSettled) {
    remark(`Entries are named by "${chosen.name}". To name them by ${quoted(others)} instead, give --name-column.`);
  }
  return [chosen];
}

/** "Author" stands first but repeats where "Book" does not, or "Film" stands first and "Director name" says "name". */
function contests(other: Column, chosen: Column, first: Column): boolean {
  if (!hardlyRepeats(other)) return false;
  if (NAME_LIKE.test(chosen.words)) return other === first && / name$/.test(chosen.words);
  return !hardlyRepeats(chosen) && chosen.values.filter(isFilled).length - distinctCount(chosen) > FEW_NAMESAKES;
}

/** People start a table with what it is about, even if that repeats, runs long, or is a code. */
function lastResort([first]: Column[], open: Column[]): Column | undefined {
  if (first?.type === "text" && (distinctCount(first) > 1 || first.values.length < 3)) return first;
  return open.find((column) => column.type === "text" && isIdentifier(column) && tellsRowsApart(column));
}

const isTime = ({ words, type }: Column) => words !== "" && (type === "date" || /^(?:year|season)$/.test(words));
const hardlyRepeats = (column: Column) => distinctCount(column) >= column.values.length * 0.9;

function fullestOf(columns: Column[]): Column | undefined {
  const filled = ({ values }: Column) => values.filter(isFilled).length;
  return columns.toSorted((a, b) => filled(b) - filled(a))[0];
}

const distinctCount = ({ values }: Column) => new Set(values.filter(isFilled)).size;

function tellsRowsApart(column: Column): boolean {
  const distinct = distinctCount(column);
  // In a table of a few rows, one repeated name means little.
  return distinct + Number(distinct > 1) >= column.values.length * MIN_DISTINCT_SHARE;
}

function isBrief({ values }: Column): boolean {
  return values.filter((value) => String(value).length > MAX_USUAL_LENGTH).length * 2 < values.length;
}

const singular = (word: string) => stemOf(word.replace(/ies$/, "y"));
