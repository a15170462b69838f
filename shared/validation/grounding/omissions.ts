// A claim may leave words out of a sentence, but not those that limit the ones it keeps.
import type { Alignment } from "./alignment.ts";
import {
  NOT_NAMES,
  PLACE_QUALIFIERS,
  PREPOSITIONS,
  QUALIFIERS,
  RELATIVES,
  REPORTING,
  SPEECH,
  SUPERLATIVES,
} from "./english.ts";
import { isAttached, isLedBy, phraseStart, type Term } from "./terms.ts";

export function dropsContext(alignment: Alignment): boolean {
  const tests = [dropsQualifier, cutsName, cutsRange, cutsRate, widensSuperlative];
  return takesWrongSubject(alignment) || leavesItsFrame(alignment) ||
    alignment.pairs.some(({ given }) => tests.some((test) => test(given, alignment)));
}

/** The terms on either side of one, where the claim does not have them. */
function droppedBeside(given: Term, { sentence, used }: Alignment): (Term | undefined)[] {
  return [sentence[given.place - 1], sentence[given.place + 1]].map((term) =>
    term && used.has(term) ? undefined : term
  );
}

/** "The president" for "the former president". */
function dropsQualifier(given: Term, { sentence, used }: Alignment): boolean {
  return sentence.slice(Math.max(0, Math.min(phraseStart(given, sentence).place, given.place - 1)), given.place)
    .some((term) => term.clause === given.clause && !used.has(term) && QUALIFIERS.has(term.word));
}

/** A name may lose its front, as people's do, but "the Ruiz Foundation" is not Ruiz, nor "South Sudan" Sudan. */
function cutsName(given: Term, alignment: Alignment): boolean {
  if (!given.isCapitalised) return false;
  const [before, after] = droppedBeside(given, alignment);
  if (before?.isCapitalised && given.lead.length === 0 && PLACE_QUALIFIERS.has(before.word)) return true;
  let last = given;
  for (let next; (next = alignment.sentence[last.place + 1])?.isCapitalised && next.lead.length === 0;) last = next;
  return after !== undefined && !alignment.used.has(last) && !NOT_NAMES.has(last.word) && !given.country?.isAdjective;
}

/** "20 homes" for "10 to 20 homes". */
function cutsRange(given: Term, alignment: Alignment): boolean {
  const [before, after] = droppedBeside(given, alignment);
  return [[before, given], [given, after]].some(([low, high]) =>
    low?.figure && high?.figure && low.preposition !== "from" && /^(?:to|-|–|and)$/.test(high.lead.join())
  );
}

/** "500 cars" for "500 cars a day", or for "500 cars more". */
function cutsRate(given: Term, { sentence, used }: Alignment): boolean {
  return given.figure !== undefined &&
    sentence.slice(given.place + 1, given.place + 4).some((term) =>
      !used.has(term) && term.clause === given.clause &&
      (/^(?:per|each|every)$/.test(term.word) || /^(?:more|less|fewer)$/.test(term.word) && isAttached(term) ||
        /^an?$/.test(term.lead.join()) && /^(?:hour|day|week|month|year|head)$/.test(term.word))
    );
}

/** "The drug is safe" for "it is a myth that the drug is safe". */
function leavesItsFrame({ sentence, used }: Alignment): boolean {
  const first = sentence.find((term) => used.has(term))!;
  const opener = sentence.slice(1, first.place + 1).findLast(({ lead }) => lead.includes("that"));
  return opener !== undefined &&
    !sentence.slice(Math.max(0, opener.place - 4), opener.place).some(({ word }) => REPORTING.has(word));
}

/** "The largest" for "the second largest", or for "the largest in Ohio". */
function widensSuperlative(given: Term, alignment: Alignment): boolean {
  if (!SUPERLATIVES.has(given.word) || given.isCapitalised) return false;
  const [before] = droppedBeside(given, alignment);
  const limit = alignment.sentence.find((term) => term.place > given.place && !isAttached(term));
  return before?.figure !== undefined && before.clause === given.clause ||
    limit?.clause === given.clause && /^(?:in|to|of)$/.test(limit.preposition ?? "") &&
      !alignment.sentence.some((term) => term.place >= limit.place && alignment.used.has(term));
}

/** "The brother of Ruiz was arrested" ends in "Ruiz was arrested". */
function takesWrongSubject({ sentence, pairs, used }: Alignment): boolean {
  const [subject] = pairs;
  if (!subject || subject.claimed.preposition) return false;
  const verb = pairs.slice(1).find(({ claimed }) => !(claimed.isCapitalised && isAttached(claimed)));
  if (verb?.given.clause !== subject.given.clause || verb.given.place < subject.given.place) return false;
  const [first, ...rest] = sentence.slice(0, subject.given.place + 1).filter(({ clause }) =>
    clause === subject.given.clause
  );
  if (used.has(first!) || first!.preposition && first!.place === 0) return false;
  return isLedBy(first!, RELATIVES) ||
    rest.some((term) => isLedBy(term, PREPOSITIONS)) && subject.given.preposition !== "as";
}

/** "The vote was rigged" for "Ruiz said the vote was rigged". */
export function dropsSpeaker({ claim, sentence }: Alignment): boolean {
  return !claim.some(({ word }) => REPORTING.has(word) || word === "according") &&
    sentence.some(({ word, place }) =>
      SPEECH.has(word) || word === "according" || REPORTING.has(word) && sentence[place + 1]?.lead[0] === "that"
    );
}
