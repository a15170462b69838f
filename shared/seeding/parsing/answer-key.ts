import { FactloomError } from "../../platform/errors.ts";
import { ANSWER_KEYS } from "./mapping.ts";

export type AnswerKey = typeof ANSWER_KEYS[number];

export interface Keyed {
  key: string;
  /** In their columns' order, with "" for an empty one. */
  options: string[];
}

export const isSameOption = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

const READERS: Record<AnswerKey, (row: Keyed) => string | undefined> = {
  text: ({ key, options }) =>
    options.find((option) => option === key) ?? options.find((option) => isSameOption(option, key)),
  letter({ key, options }) {
    const [, letter, text] = /^(?:(?:option|choice|answer)[ _]?)?\(?([a-j])(?:[.):] ?(.*))?$/i.exec(key) ?? [];
    const option = letter && options[letter.toLowerCase().charCodeAt(0) - 97];
    return option && (!text || isSameOption(text, option)) ? option : undefined;
  },
  "from-0": ({ key, options }) => /^\d$/.test(key) ? options[Number(key)] : undefined,
  "from-1": ({ key, options }) => options[Number(/^(?:(?:option|choice|answer)[ _]?)?(\d\d?)$/i.exec(key)?.[1]) - 1],
};

/**
 * Finds the option that a key points to. The whole sheet decides the form of its keys, since one row cannot:
 * "2" may be the second option, the third, or the one that reads "2".
 */
export function answerFinderFor(rows: Keyed[], stated: AnswerKey | undefined, firstNumber: number | undefined) {
  const forms = stated
    ? [stated]
    : ANSWER_KEYS.filter((form) => firstNumber === undefined || form !== `from-${1 - firstNumber}`);
  const fits = forms.map((form) => rows.filter((row) => READERS[form](row)).length);
  const best = forms.filter((_, index) => fits[index] === Math.max(...fits));
  const doubtful = rows.find((row) => new Set(best.map((form) => READERS[form](row)).filter(Boolean)).size > 1);
  if (doubtful) {
    throw new FactloomError(
      "ambiguous_key",
      `An answer such as "${doubtful.key}" could point to more than one option. ` +
        `Say how answers are written with --answer-key ${best.join(" or ")}.`,
    );
  }
  // Sheets that several people wrote mix letters with text. A stray digit is never safe to read another way.
  return (row: Keyed) =>
    READERS[best[0]!](row) || (stated || /^\d$/.test(row.key) ? undefined : READERS.text(row) || READERS.letter(row));
}
