import { hashOf } from "../text/hash.ts";
import { stemOf, wordsOf } from "../text/words.ts";
import { stopWordsOf } from "./stop-words.ts";

const HEADLINE_WEIGHT = 3;
/** In Japanese these are endings and particles. */
const ONLY_HIRAGANA = /^[\u3041-\u309f]+$/;

/** Something for each term. A term is the hash of a word, odd for a number and even for any other. */
export type Vector = Map<number, number>;

export const isNumber = (term: number) => (term & 1) === 1;

export function termOf(stem: string): number {
  // Thirty-one bits stay unboxed in V8.
  return hashOf(stem) >> 2 << 1 | Number(stem.charCodeAt(0) <= 0x39);
}

/** The stems that say something about an event. */
export function stemsOf(text: string, language: string): string[] {
  const stopWords = stopWordsOf(language);
  return wordsOf(text).filter((word) => !stopWords.has(word) && !(language === "ja" && ONLY_HIRAGANA.test(word))).map(
    stemOf,
  );
}

/** How often each term occurs in an article. */
export function countTerms(headline: string[], text: string[]): Vector {
  const counts: Vector = new Map();
  for (const [stems, weight] of [[headline, HEADLINE_WEIGHT], [text, 1]] as const) {
    for (const stem of stems) {
      const term = termOf(stem);
      counts.set(term, (counts.get(term) ?? 0) + weight);
    }
  }
  return counts;
}
