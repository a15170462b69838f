import { FUNCTION_WORDS } from "../text/function-words.ts";
import { hasUnspacedScript, stemOf, wordsOf } from "../text/words.ts";

const SMALL_WORDS = FUNCTION_WORDS.get("en")!;
const LIST_SEPARATOR = /[;/|&]|,(?!\d{3})| (?:and|or) /;

/** The words that say something, each between spaces. */
function phraseOf(text: string): string {
  const words = wordsOf(text);
  const telling = words.filter((word) => !SMALL_WORDS.has(word));
  return ` ${(telling.length > 0 ? telling : words).map(stemOf).join(" ")} `;
}

/** Whether a text has the answer's words in their order, whatever their case, accents or plural. */
export function mentions(text: string, answer: string): boolean {
  const words = wordsOf(answer);
  if (words.length === 0 || hasUnspacedScript(answer)) return text.includes(answer);
  const isAllSmall = words.every((word) => SMALL_WORDS.has(word));
  return (isAllSmall ? ` ${wordsOf(text).join(" ")} ` : phraseOf(text)).includes(phraseOf(answer));
}

/** Whether one answer could be right when the other is: "Paris" and "Paris, France", or two lists that share an item. */
export function overlap(one: string, other: string): boolean {
  if (mentions(one, other) || mentions(other, one)) return true;
  const [ours, theirs] = [one, other].map((text) => text.split(LIST_SEPARATOR).map(phraseOf));
  return ours!.some((item) => theirs!.includes(item));
}

/** Whether a question has its answer in it, or a word that only the right option echoes: "Kuwait" for "Kuwait City". */
export function givesAway(question: string, answer: string, wrongOptions: string[] = []): boolean {
  if (mentions(question, answer)) return true;
  const asked = new Set(rootsOf(question));
  const echoes = (text: string) => rootsOf(text).filter((root) => asked.has(root)).length;
  const echoed = echoes(answer);
  if (echoed === 0) return false;
  return wrongOptions.length > 0
    ? wrongOptions.every((option) => echoes(option) < echoed)
    : echoed * 2 >= rootsOf(answer).length;
}

/** Five letters are enough to tie "Brazilian" to "Brazil". */
function rootsOf(text: string): string[] {
  return wordsOf(text).filter((word) => word.length > 3 && !SMALL_WORDS.has(word))
    .map((word) => /^\d/.test(word) ? word : stemOf(word).slice(0, 5));
}
