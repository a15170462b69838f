import { sha256 } from "../platform/digest.ts";
import { stemOf, wordsOf } from "../text/words.ts";

/** Words that can come and go between two tellings of one fact. */
const INCIDENTAL = new Set(
  `a an the that which who has have had is are was were been s its their his her on in at of some total
  said say told according confirmed announced official authoritie`.split(/\s+/),
);
/** Words that change what is claimed, so that one telling cannot have them alone. */
const DECISIVE = new Set(
  `no not t never none neither nor without denied denie deny false falsely untrue unlikely rejected failed refused
  may might could would will if unless plan planned expected alleged allegedly claim claimed reportedly former
  almost nearly about more less fewer least most only up down over under by before after
  nicht kein keine pas non nao sin sans niet не`.split(/\s+/),
);
const SIGNS: Record<string, string> = { "%": "percent", "$": "dollar", "£": "pound", "€": "euro" };
/** How much of the longer telling the shorter must cover. */
const LEAST_SHARE = 0.7;

export interface KnownFact {
  fingerprint: string;
  statement: string;
  words?: string[];
}

/** Equal for sentences that differ only in case, spacing or the style of their quotes and dashes. */
export function fingerprintOf(sentence: string): string {
  return sha256(sentence.toLowerCase().replace(/["'“”‘’«»\s]/g, "").replace(/[–—]/g, "-")).slice(0, 32);
}

/** The known fact that a sentence repeats. If there is none, the sentence is added as a new one. */
export function matchFact(sentence: string, known: KnownFact[]): KnownFact {
  let words: string[] | undefined;
  const same = known.find(({ statement }) => statement === sentence) ??
    known.find((fact) => tellTheSame(words ??= claimingWords(sentence), fact.words ??= claimingWords(fact.statement)));
  if (same) return same;
  known.push({ fingerprint: fingerprintOf(sentence), statement: sentence, words });
  return known.at(-1)!;
}

function claimingWords(sentence: string): string[] {
  const spelledOut = sentence.replace(/[%$£€]|(?<= )[-−](?=\d)/g, (sign) => ` ${SIGNS[sign] ?? "minus"} `);
  return wordsOf(spelledOut).map(stemOf).filter((word) => !INCIDENTAL.has(word));
}

/**
 * One has all the other's words, in the same order, and little else. Nothing looser is safe without a model: "rose" and
 * "fell" differ by a word, and who beat whom only by order.
 */
function tellTheSame(one: string[], other: string[]): boolean {
  const [shorter, longer] = one.length <= other.length ? [one, other] : [other, one];
  if (shorter.length < longer.length * LEAST_SHARE) return false;
  let matched = 0;
  for (const word of longer) {
    if (word === shorter[matched]) matched++;
    else if (DECISIVE.has(word) || /\d|illion|thousand|hundred|percent|minu|dollar|pound|euro/.test(word)) return false;
  }
  return matched === shorter.length;
}
