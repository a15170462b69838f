import wordCounts from "./english-word-counts.json" with { type: "json" };
import { isNumber, termOf } from "./terms.ts";

/**
 * How much a word's rarity in English at large counts, against its rarity in this lane. The lane alone would take the
 * name at the heart of a big story for a common word: it scored 0.025 less.
 */
const SHARE_OF_ENGLISH = 0.6;
/** Names are the rarest words, so this is what weighs them. A bonus for capital letters scored less. */
const RARITY_POWER = 1.2;
const NUMBER_WEIGHT = 1.2;
/** Assumed of every term on top of its count, so that a young lane does not take chance for rarity. */
const ASSUMED = { uses: 2, articles: 100 };

const englishUses = new Map(
  Object.entries(wordCounts.wordsByCount).flatMap(([count, words]) =>
    words.split(" ").map((word) => [termOf(word), Number(count)])
  ),
);

const surprise = (uses: number, articles: number) => Math.log((articles + ASSUMED.articles) / (uses + ASSUMED.uses));

/** What one use of a term weighs, given how many of a lane's articles have it. */
export function rarityOf(term: number, uses: number, articleCount: number, language: string): number {
  const inLane = surprise(uses, articleCount);
  const rarity = language === "en"
    ? SHARE_OF_ENGLISH * surprise(englishUses.get(term) ?? 0, wordCounts.articles) + (1 - SHARE_OF_ENGLISH) * inLane
    : inLane;
  return rarity ** RARITY_POWER * (isNumber(term) ? NUMBER_WEIGHT : 1);
}
