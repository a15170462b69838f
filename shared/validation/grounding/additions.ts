// What a claim may have that the sentence it rests on does not.
import { type Alignment, matches, type Pair } from "./alignment.ts";
import { ARTICLES, EMPTY_WORDS, SORTS, WORKS } from "./english.ts";
import { isAttached, isLedBy, phraseStart, type Term } from "./terms.ts";
import { isParticiple, keyOf } from "./word-forms.ts";

const SUBJECT_PRONOUN = /^(?:he|she|they|it|his|her|their|its)$/;
const SHORTEST_LIFE_YEARS = 15;

/** The terms of the claim that nothing accounts for. */
export function unexplained(alignment: Alignment, evidence: Term[][]): Term[] {
  const { claim, pairs } = alignment;
  const paired = new Set(pairs.map(({ claimed }) => claimed));
  const explained = new Set([
    ...paired,
    ...pairs.flatMap((
      pair,
    ) => [...fullerName(pair, claim, paired, evidence), ...lifeEvent(pair, alignment), ...release(pair, alignment)]),
    ...antecedent(alignment, evidence),
    ...claim.filter((term) => saysNothing(term, alignment) || labelsName(term, alignment)),
  ]);
  return claim.filter((term) => !explained.has(term));
}

/** An empty word, unless it stands where the sentence has one that says something: "12 people" for "12 horses". */
function saysNothing(term: Term, { claim, sentence, pairs, used }: Alignment): boolean {
  if (!EMPTY_WORDS.has(term.word) || term.isCapitalised || term.negated === "direct") return false;
  const after = pairs.find(({ claimed }) => claimed.place === term.place + 1);
  const owned = after?.claimed.preposition === "of" ? phraseStart(after.given, sentence) : undefined;
  const head = owned?.preposition === "of" ? sentence[owned.place - 1] : undefined;
  if (head && !used.has(head) && !EMPTY_WORDS.has(head.word)) return false;

  const before = pairs.findLast(({ claimed }) => claimed.place < term.place)?.given;
  const rival = before && sentence[before.place + 1];
  if (!rival || used.has(rival) || rival.clause !== before.clause) return true;
  return !claim[term.place - 1]!.figure &&
    (isLedBy(rival, ARTICLES) || !isParticiple(rival.word) && !/(?:ing|s)$/.test(rival.word));
}

/** "City" in "the city of Leeds", or "film" in "Night Ferry (a film)", where the sentence puts no other word. */
function labelsName(term: Term, { claim, pairs }: Alignment): boolean {
  if (!SORTS.has(term.word) || term.isCapitalised || term.negated) return false;
  const name = pairs.find(({ claimed }) => claimed.place === term.place + 1 && claimed.isCapitalised);
  if (name) {
    return /^(?:of)?$/.test(name.claimed.lead.join()) && term.lead.includes("the") && name.given.preposition !== "of" &&
      !isAttached(name.given);
  }
  return phraseStart(term, claim).lead.includes("(") && claim[term.place + 1]?.lead[0] === ")";
}

const hasRun = (sentence: Term[], run: Term[]) =>
  sentence.some(({ place }) => run.every((term, at) => sentence[place + at] && matches(term, sentence[place + at]!)));

/** "Ana" in "Ana Ruiz", where the sentence has only "Ruiz" and another has both. */
function fullerName({ claimed, given }: Pair, claim: Term[], paired: Set<Term>, evidence: Term[][]): Term[] {
  let first = claimed.place;
  while (isAttached(claim[first]!) && !paired.has(claim[first - 1]!)) first--;
  const name = claim.slice(first, claimed.place + 1);
  const isShortened = name.length > 1 && !isAttached(given) && !given.lead.some((word) => /^(?:an?|mrs)$/.test(word));
  return isShortened && !claimed.figure && evidence.some((sentence) => hasRun(sentence, name)) ? name : [];
}

/** The claim's subject, where the sentence opens with a pronoun and the one before opens with that subject. */
function antecedent({ claim, sentence, pairs: [first] }: Alignment, evidence: Term[][]): Term[] {
  const previous = evidence[evidence.indexOf(sentence) - 1];
  if (!first || !previous || first.given.place > 0 || !SUBJECT_PRONOUN.test(first.given.lead[0] ?? "")) return [];
  const subject = claim.slice(0, first.claimed.place);
  const rest = previous.slice(subject.length);
  // With a second name before it, the pronoun could mean either.
  const isSole = !rest.some(({ isCapitalised, preposition }) => isCapitalised && preposition !== "in") &&
    rest[0]?.lead[0] !== "'s";
  return isSole && !previous[0]?.preposition && hasRun(previous.slice(0, subject.length), subject) ? subject : [];
}

/** "Born" or "died", where a biography gives the dates of a life: "Ana Ruiz (3 May 1901 – 9 June 1980) was". */
function lifeEvent({ claimed, given }: Pair, { claim, sentence }: Alignment): Term[] {
  const event = claim[claimed.place - 1];
  if (!given.date || !event || !/^(?:born|died)$/.test(event.word)) return [];
  const start = sentence.findIndex(({ date }) => date);
  const [birth, death] = [sentence[start]!, sentence[start + 1]];
  const isLife = death?.date?.day && death.date.year! - birth.date!.year! >= SHORTEST_LIFE_YEARS &&
    /^[-–—]+$/.test(death.lead.join("")) && !birth.preposition &&
    sentence.slice(start + 2, start + 5).some(({ lead }) => lead.includes("was") || lead.includes(","));
  return isLife && given === (event.word === "born" ? birth : death) ? [event] : [];
}

/** "Released" in "was released in 2009", where the sentence has "is a 2009 film". */
function release({ claimed, given }: Pair, { claim, sentence }: Alignment): Term[] {
  const event = claim[claimed.place - 1];
  if (event?.key !== keyOf("release") || event.negated || !claimed.date || given.lead.slice(-2).join(" ") !== "is a") {
    return [];
  }
  return sentence.some((term) => WORKS.has(term.word) && phraseStart(term, sentence) === given) ? [event] : [];
}
