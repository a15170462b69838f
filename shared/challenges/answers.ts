import { FUNCTION_WORDS } from "../text/function-words.ts";
import { hasUnspacedScript, stemOf, wordsOf } from "../text/words.ts";
import { remembered } from "./remembered.ts";

const SMALL_WORDS = FUNCTION_WORDS.get("en")!;
const LIST_SEPARATOR = /[;/|&]|,(?!\d{3})| (?:and|or) /;

const read = remembered((text) => {
  const words = wordsOf(text);
  const telling = words.filter((word) => !SMALL_WORDS.has(word)).map(stemOf);
  return { words, telling, hasNoWords: words.length === 0 || hasUnspacedScript(text) };
});

const itemsOf = remembered((text) =>
  text.split(LIST_SEPARATOR).map((item) => read(item).words.join(" ")).filter(Boolean)
);

/** Whether a text has the answer's words in their order, whatever their case, accents or plural. */
export function mentions(text: string, answer: string): boolean {
  const sought = read(answer);
  if (sought.hasNoWords) return text.includes(answer);
  const part = sought.telling.length > 0 ? "telling" : "words";
  const words = read(text)[part];
  for (let at = -1; (at = words.indexOf(sought[part][0]!, at + 1)) >= 0;) {
    if (sought[part].every((word, place) => words[at + place] === word)) return true;
  }
  return false;
}

/** Whether one answer could be right when the other is: "Paris" and "Paris, France", or two lists that share an item. */
export function overlap(one: string, other: string): boolean {
  return mentions(one, other) || mentions(other, one) || itemsOf(one).some((item) => itemsOf(other).includes(item));
}

/** Whether a question has its answer in it, or a word that only the right option echoes: "Kuwait" for "Kuwait City". */
export function givesAway(question: string, answer: string, wrongOptions: string[] = []): boolean {
  if (mentions(question, answer)) return true;
  const asked = read(question).telling;
  const echoes = (text: string) => rootsOf(text).filter((root) => asked.some((word) => word.startsWith(root))).length;
  const echoed = echoes(answer);
  if (echoed === 0) return false;
  return wrongOptions.length > 0
    ? wrongOptions.every((option) => echoes(option) < echoed)
    : echoed * 2 >= rootsOf(answer).length;
}

/** Five letters are enough to tie "Brazilian" to "Brazil". */
const rootsOf = remembered((text) =>
  read(text).telling.filter((word) => word.length > 3).map((word) => /^\d/.test(word) ? word : word.slice(0, 5))
);
