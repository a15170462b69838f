// Without a language's grammar nothing may be left out of a sentence, since any word could be the one that denies it.
import { mentionsAgree } from "./agreement.ts";
import { type Mention, mentionsOf } from "./mentions.ts";
import type { GroundingReason } from "./reasons.ts";
import { wordSet } from "./tokens.ts";

const NEGATIONS = new Map(
  Object.entries({
    de: "nicht nie niemals kein keine keinen keinem keiner keines",
    es: "no nunca jamas",
    fr: "ne n pas jamais",
    it: "non",
    nl: "niet nooit geen",
    pt: "nao nunca jamais",
    ru: "не никогда",
  }).map(([language, words]) => [language, wordSet(words)]),
);

/** Compares the claim with each sentence, word for word. */
export function checkOtherLanguage(claim: string, sentences: string[], language: string): GroundingReason {
  const negations = NEGATIONS.get(language);
  const read = (text: string) => {
    const words = mentionsOf(text, language).filter(({ text }) => /[\p{L}\p{N}\p{S}%?？]/u.test(text));
    const affirmed = words.filter(({ word }) => !negations?.has(word));
    return { words: affirmed, negationCount: words.length - affirmed.length };
  };
  const claimed = read(claim);

  let reason: GroundingReason = "language_not_covered";
  for (const given of sentences.map(read)) {
    if (given.words.length !== claimed.words.length) continue;
    const differing = claimed.words.map((mention, at) => [mention, given.words[at]!] as const).filter(([one, other]) =>
      !isSame(one, other)
    );
    if (differing.length === 0) {
      if (claimed.negationCount + given.negationCount === 0) return "close_wording";
      if (claimed.negationCount === 0 || given.negationCount === 0) reason = "negation_differs";
    } else if (differing.every(([one, other]) => one.date && other.date && !mentionsAgree(one, other))) {
      reason = "date_differs";
    } else if (differing.every(([one, other]) => one.figure && other.figure && !mentionsAgree(one, other))) {
      reason = "number_differs";
    }
  }
  return reason;
}

// Accents count here, since they can be all that tells two words apart.
function isSame(one: Mention, other: Mention): boolean {
  if (one.figure || one.date) return mentionsAgree(one, other) === "fully";
  return one.text.normalize().toLowerCase() === other.text.normalize().toLowerCase();
}
