import * as english from "./english.ts";
import { type Mention, mentionsOf } from "./mentions.ts";
import { type Place, PLACES_BY_WORD } from "./places.ts";
import { type Scope, scopesOf } from "./scopes.ts";
import { readPhrase } from "./tokens.ts";
import { isParticiple, keyOf } from "./word-forms.ts";
import { DEEDS, PHRASES } from "./word-meanings.ts";

/** A word, figure or date that says something, with what the small words around it make of it. */
export interface Term extends Mention, Scope {
  key: string;
  /** Its place among the terms of its sentence. */
  place: number;
  clause: number;
  /** The small words and marks between it and the term before. */
  lead: string[];
  /** The one that its phrase begins with: "in" for both words of "in New York". */
  preposition: string | undefined;
  isCapitalised: boolean;
  country: Place | undefined;
  isPassive: boolean;
}

const CLAUSE_MARK = /^[,;:()[\]–—]$/;

/** A capital at the start of a sentence proves nothing. */
export const isName = (term: Term) =>
  term.isCapitalised && (term.place > 0 || term.lead.some((word) => /\p{L}/u.test(word)));

/** Whether nothing but a hyphen stands between a term and the one before. */
export const isAttached = (term: Term) => term.place > 0 && term.lead.every((word) => word === "-" || word === ".");

export const isLedBy = (term: Term, words: ReadonlySet<string>) => term.lead.some((word) => words.has(word));

/** The first term of the phrase that a term is in: "big" for "the big red bus". */
export function phraseStart(term: Term, terms: Term[]): Term {
  while (isAttached(term)) term = terms[term.place - 1]!;
  return term;
}

/** The terms of an English sentence. */
export function termsOf(sentence: string): Term[] {
  const mentions = mentionsOf(sentence, "en");
  const scopes = scopesOf(mentions);
  // In A Headline Like This capitals say nothing.
  const capitalsCount = mentions.length < 5 ||
    /(?<![\p{L}'’])\p{Ll}{3}/u.test(sentence.replace(/\b(?:the|and|for|with|from)\b/g, "")) ||
    / (?:is|was) /.test(sentence);
  const terms: Term[] = [];
  let lead: string[] = [];
  let clause = 0;

  for (let at = 0; at < mentions.length; at++) {
    const mention = mentions[at]!;
    const { word, text, figure, date } = mention;
    const scope = scopes[at];
    if (!scope) {
      lead.push(word);
      if (CLAUSE_MARK.test(word) || english.CONJUNCTIONS.has(word) || english.RELATIVES.has(word)) clause++;
      continue;
    }

    const country = /^(?:us|un)$/.test(text) && lead.at(-1) !== "the"
      ? undefined
      : readPhrase(mentions, at, PLACES_BY_WORD);
    const phrase = readPhrase(mentions, at, PHRASES);
    at = ((country ?? phrase)?.next ?? at + 1) - 1;
    const following = mentions[at + 1]?.word;
    const meaning = phrase?.value ?? (following === "of" ? DEEDS.get(word) : undefined) ?? word;
    const before = terms.at(-1);
    const isCapitalised = capitalsCount && !figure && !date && /^\p{Lu}/u.test(text);
    if (before && lead[0] === "by" && !figure && !date && isParticiple(before.word)) before.isPassive = true;
    terms.push({
      ...mention,
      ...scope,
      key: figure || date ? "" : country?.value.name ?? keyOf(meaning),
      place: terms.length,
      clause,
      lead,
      preposition: lead.findLast((small) => english.PREPOSITIONS.has(small)) ??
        (lead.length === 0 && isCapitalised && before?.isCapitalised ? before.preposition : undefined),
      isCapitalised,
      country: country?.value,
      // A film that "stars" someone is starred in by them.
      isPassive:
        /^(?:stars|starring|starred|features|featuring)$/.test(word) && !/^(?:in|as|on)$/.test(following ?? "") ||
        isParticiple(word) &&
          english.FORMS_OF_BE.has(lead.findLast((small) => !english.FILLER.has(small) && small !== "not") ?? ""),
    });
    lead = [];
    if (english.SPEECH.has(word)) clause++;
  }
  return terms;
}
