import { type Cell, isFilled } from "../../files/sheet.ts";
import type { Column } from "./columns.ts";
import { ABOUT_THE_ROW, IDENTIFIER, POSSIBLE_TOPIC, PRIVATE, STATED_TOPICS } from "./heading-words.ts";

/** Far quicker to rule out than a whole address. */
const AT_SIGN = /[@＠]|[([]at[)\]]/;
const EMAIL_ADDRESS = /[\p{L}\p{N}._%+-](?:[@＠]| ?[([]at[)\]] ?)[\p{L}\p{N}-]{1,63}\.[\p{L}\p{N}-]*\p{L}{2}/u;
const PHONE_NUMBER =
  /^(?:\+\d[\d ().-]{7,18}\d|\(?\d{3}\)?[ .-]\d{3}[.-]\d{4}|0\d{1,4}(?:[ -]\d{2,4}){2,4}|\d{3}-\d\d-\d{4})$/;
const LINK = /^(?:https?:\/\/|www\.)\S+$/i;

export const holdsEmailAddress = (cell: Cell) =>
  typeof cell === "string" && AT_SIGN.test(cell) && EMAIL_ADDRESS.test(cell);

function mostly({ cells }: Column, pattern: RegExp): boolean {
  const filled = cells.filter(isFilled);
  return filled.filter((cell) => typeof cell === "string" && pattern.test(cell)).length * 2 >= filled.length;
}

/** One address makes a whole column private. So does having no heading, as jottings in a margin do. */
export function looksPrivate(column: Column): boolean {
  return !column.words || PRIVATE.test(column.words) || holdsEmailAddress(column.name) ||
    column.cells.some(holdsEmailAddress) ||
    (column.type !== "number" && column.type !== "date" && mostly(column, PHONE_NUMBER));
}

export function isIdentifier(column: Column): boolean {
  return IDENTIFIER.test(column.words) && column.words !== "no" || mostly(column, LINK) ||
    (/^(?:no|number|)$/.test(column.words) && column.values.every((value, index) => value === index + 1));
}

export const isAboutTheRow = (column: Column) => isIdentifier(column) || ABOUT_THE_ROW.test(column.words);

/** The columns that may name a topic, the most trusted first. */
export function topicColumnsOf(columns: Column[], stated: Column | undefined): { column: Column; isGuess: boolean }[] {
  if (stated) return [{ column: stated, isGuess: false }];
  return [...STATED_TOPICS, POSSIBLE_TOPIC].flatMap((pattern) =>
    columns.filter((column) => column.type === "text" && pattern.test(column.words) && !looksPrivate(column))
      .map((column) => ({ column, isGuess: pattern === POSSIBLE_TOPIC }))
  );
}
