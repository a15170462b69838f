import { stemOf, wordsOf } from "../../text/words.ts";
import { type Fields, isStated } from "../../validation/fields.ts";
import type { Cells } from "../datasets/rows.ts";
import { plainWords } from "../parsing/heading-words.ts";

const UNIT = /[([].*/;
/** "Year founded" is spoken of as "founded in". */
const UNSPOKEN = /^(?:year|date|number|of|in|on|by|is|has)$/;

/**
 * Whether a fact speaks of one of its row's columns and does not give that cell's value. The model that checks it
 * never sees the row, and would pass what is commonly believed. A true fact that is lost this way costs little.
 */
export function differsFromRow(statement: string, fields: Fields, cells: Cells): boolean {
  const said = new Set([statement, ...Object.keys(fields).map(plainWords)].flatMap(wordsOf).map(stemOf));
  return Object.entries(cells).some(([heading, value]) => {
    const about = wordsOf(plainWords(heading.replace(UNIT, ""))).filter((word) => !UNSPOKEN.test(word));
    return about.length > 0 && about.every((word) => said.has(stemOf(word))) && !gives(statement, value);
  });
}

/** A date counts by its year. A yes or no never does, since a word's presence does not show which was said. */
function gives(statement: string, value: Cells[string]): boolean {
  if (typeof value === "boolean") return false;
  return isStated(value, statement, "en") ||
    isStated(`${value}`.replace(/(?<=^\d{4})-\d\d-\d\d.*/, ""), statement, "en");
}
