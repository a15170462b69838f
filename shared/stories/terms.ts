import { hashOf } from "../text/hash.ts";
import { wordsOf } from "../text/words.ts";
import { STOP_WORDS } from "./stop-words.ts";

const HEADLINE_WEIGHT = 2;
/** Articles assumed to lack every term, so that in a young store a word is not common for being in one story. */
const UNSEEN_ARTICLES = 100;

/** Weights by term. A term is the 32-bit hash of a word. */
export type Vector = Map<number, number>;

/** How often each term occurs in an article's text, whose first line is its headline. */
export function countTerms(body: string): Vector {
  const counts: Vector = new Map();
  body.split("\n").forEach((line, index) => {
    for (const word of wordsOf(line)) {
      if (STOP_WORDS.has(word)) continue;
      const term = hashOf(singular(word));
      counts.set(term, (counts.get(term) ?? 0) + (index === 0 ? HEADLINE_WEIGHT : 1));
    }
  });
  return counts;
}

/** TF-IDF, scaled to length 1. */
export function weighTerms(counts: Vector, articlesWithTerm: Vector, articleCount: number): Vector {
  const weights: Vector = new Map();
  let squares = 0;
  for (const [term, count] of counts) {
    const rarity = Math.log((articleCount + UNSEEN_ARTICLES) / (1 + (articlesWithTerm.get(term) ?? 0)));
    const weight = (1 + Math.log(count)) * rarity;
    weights.set(term, weight);
    squares += weight * weight;
  }
  const length = Math.sqrt(squares);
  for (const [term, weight] of weights) weights.set(term, weight / length);
  return weights;
}

export function heaviest(vector: Vector, count: number): [term: number, weight: number][] {
  return [...vector].sort((a, b) => b[1] - a[1]).slice(0, count);
}

export function addInto(sum: Vector, more: Iterable<[number, number]>): Vector {
  for (const [term, weight] of more) sum.set(term, (sum.get(term) ?? 0) + weight);
  return sum;
}

function singular(word: string): string {
  return word.length > 3 && word.endsWith("s") && !word.endsWith("ss") ? word.slice(0, -1) : word;
}
