// Small words carry no name or number, and one of them in place of another can still change what is said.
import type { Alignment, Pair } from "./alignment.ts";
import { ALIKE_PREPOSITIONS, ARTICLES, AUXILIARIES } from "./english.ts";
import { isLedBy, type Term } from "./terms.ts";

export function changesSmallWords(alignment: Alignment): boolean {
  const tests = [changesPreposition, changesTense, changesGender, completesVerb];
  return alignment.pairs.some((pair) => tests.some((test) => test(pair, alignment)));
}

const has = ({ lead }: Term, pattern: RegExp) => lead.some((word) => pattern.test(word));

/** "In prison" for "out of prison". */
function changesPreposition({ claimed: { preposition: one }, given: { preposition: other } }: Pair): boolean {
  return one !== undefined && other !== undefined && one !== other &&
    !ALIKE_PREPOSITIONS.some((alike) => alike.has(one) && alike.has(other));
}

/** "Is the mayor" for "was the mayor". A passive tells of a deed, which stays done. */
function changesTense({ claimed, given }: Pair): boolean {
  return has(claimed, /^(?:is|are)$/) && has(given, /^(?:was|were)$/) && !given.isPassive;
}

function changesGender({ claimed, given }: Pair): boolean {
  const [male, female] = [/^(?:he|him|his|mr)$/, /^(?:she|her|mrs|ms)$/];
  return has(claimed, male) && has(given, female) || has(claimed, female) && has(given, male);
}

/** "Closed" for "is to close" or "avoided closing": whether it happened depends on the word before. */
function completesVerb({ claimed, given }: Pair, { sentence, used }: Alignment): boolean {
  if (
    given.isCapitalised || given.isPassive && !given.lead.includes("to") || given.figure || given.date ||
    isLedBy(given, ARTICLES)
  ) return false;
  if (given.lead.includes("to") && !has(given, /^(?:his|her|its|their)$/)) return !claimed.lead.includes("to");
  const before = sentence[given.place - 1];
  if (!given.word.endsWith("ing") || claimed.word.endsWith("ing") || isLedBy(given, AUXILIARIES)) return false;
  return given.preposition === "from" ||
    before?.clause === given.clause && !used.has(before) && !before.isCapitalised &&
      !/^(?:after|since)$/.test(before.word);
}
