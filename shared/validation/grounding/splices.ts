// Two terms that are neighbours in a claim can belong to different statements in its evidence.
import { type Alignment, type Pair, stepsOf } from "./alignment.ts";
import { ARTICLES, AUXILIARIES, EMPTY_WORDS, LINKS, RELATIVES, SPEECH } from "./english.ts";
import { isAttached, isLedBy, phraseStart, type Term } from "./terms.ts";
import { isParticiple } from "./word-forms.ts";

export function isSpliced(alignment: Alignment): boolean {
  return stepsOf(alignment).some(([from, to]) => {
    const distance = to.given.place - from.given.place;
    return distance > 1 ? skipsTooMuch(from, to, alignment) : distance < 1 && borrowsFromEarlier(from, to, alignment);
  });
}

const openerOf = (term: Term, sentence: Term[]) => sentence.find(({ clause }) => clause === term.clause)!;
const looksLikeVerb = (term: Term) => isParticiple(term.word) || isLedBy(term, AUXILIARIES) || term.isFuture;

/** "Okafor won and Ruiz resigned" has every word of "Ruiz won". */
function borrowsFromEarlier(from: Pair, to: Pair, { sentence, used }: Alignment): boolean {
  if (from.claimed.clause !== to.claimed.clause) return false;
  const owner = openerOf(to.given, sentence);
  const isMovable = to.claimed.preposition || to.claimed.date || SPEECH.has(to.claimed.word) ||
    to.given.isPassive !== to.claimed.isPassive;
  // "Ruiz, who was born in 1990, was arrested" has its date for the birth.
  const isInAside = isLedBy(owner, RELATIVES) && owner.clause < from.given.clause;
  return from.given === to.given && !to.given.date ||
    from.given.clause !== to.given.clause && (!isMovable || isInAside) && owner !== to.given && !used.has(owner);
}

function skipsTooMuch(from: Pair, to: Pair, alignment: Alignment): boolean {
  const { sentence, used } = alignment;
  const gap = sentence.slice(from.given.place + 1, to.given.place);
  const dropped = gap.filter((term) => !used.has(term));
  const opener = openerOf(to.given, sentence);
  const leavesClause = to.given.clause !== from.given.clause;

  // "Ruiz met Okafor, who resigned."
  const antecedent = sentence[opener.place - 1];
  if (leavesClause && isLedBy(opener, RELATIVES) && antecedent?.isCapitalised && !used.has(antecedent)) return true;
  const isAside = /^[,(–—]$/.test(gap[0]!.lead[0] ?? "") && /^[,)–—]$/.test(to.given.lead[0] ?? "");
  if (isAside || dropped.length === 0) return false;
  // "Ruiz's brother resigned."
  if (gap[0]!.lead[0] === "'s" && to.claimed.lead[0] !== "'s" && dropped[0] === gap[0]) return true;

  // "12 horses and 3 people."
  if (from.given.figure && isAttached(to.claimed) && dropped.some(({ figure }) => figure)) return true;

  return dropped.some((term) => LINKS.has(term.word) || isRival(term, to.given)) ||
    losesGovernor(to, dropped, sentence) ||
    leavesClause && !reachesMainVerb(from.given, to.given, sentence) && hasOwnSubject(to, alignment);
}

/** Whether the sentence goes from an opening name, past nothing but asides, to its first "is" or "was". */
function reachesMainVerb(name: Term, given: Term, sentence: Term[]): boolean {
  const next = sentence[name.place + 1]!;
  const isAlone = sentence.slice(0, name.place + 1).every(({ isCapitalised }) => isCapitalised) &&
    (next.isCapitalised || next.lead.length > 0);
  return isAlone && !next.isFuture &&
    sentence.find((term) => isLedBy(term, AUXILIARIES)) === phraseStart(given, sentence);
}

/** "Ruiz won and Okafor resigned." */
function hasOwnSubject({ claimed, given }: Pair, { sentence, used }: Alignment): boolean {
  const opener = openerOf(given, sentence);
  if (opener === given || used.has(opener) || opener.preposition || /ly$|^(?:later|soon|still)$/.test(opener.word)) {
    return false;
  }
  if (isLedBy(opener, AUXILIARIES) || isLedBy(opener, RELATIVES)) return false;
  return looksLikeVerb(given) || looksLikeVerb(sentence[opener.place + 1]!) ||
    !given.isCapitalised && !claimed.preposition &&
      (opener.isCapitalised || isAttached(given) && given.word.endsWith("s"));
}

/** "Is a doctor" for "is married to a doctor". */
function losesGovernor({ claimed, given }: Pair, dropped: Term[], sentence: Term[]): boolean {
  const start = phraseStart(given, sentence);
  const governor = sentence[start.place - 1];
  if (!governor || !dropped.includes(governor) || EMPTY_WORDS.has(governor.word)) return false;
  if (claimed.date || looksLikeVerb(given) || start.lead.includes("and") || start.lead.includes(",")) return false;
  if (claimed.preposition) return claimed.preposition !== "as" && !start.preposition && isLedBy(start, ARTICLES);
  return start.preposition ? start.preposition !== "as" : isLedBy(start, ARTICLES) && !isLedBy(start, AUXILIARIES);
}

/** Whether a term that was skipped has the very role of the one skipped to: "held in Paris after a raid in Lyon". */
function isRival(skipped: Term, given: Term): boolean {
  if (given.date) return skipped.date !== undefined && given.preposition !== "to";
  if (skipped.preposition !== given.preposition) return false;
  if (given.figure) return skipped.figure?.unit === given.figure.unit;
  return skipped.isCapitalised && given.isCapitalised && given.lead.includes(given.preposition ?? "");
}
