import { FUNCTION_WORDS } from "./function-words.ts";
import { withoutAccents } from "./words.ts";

export const DEFAULT_LANGUAGE = "en";

/** A letter that gives a language away, for those with a script of their own. The more particular come first. */
const SCRIPTS: [language: string, letter: RegExp][] = [
  ["ja", /[\u3040-\u30ff]/],
  ["ko", /\p{sc=Hangul}/u],
  ["zh", /\p{sc=Han}/u],
  ["uk", /[іїєґ]/],
  ["ru", /\p{sc=Cyrillic}/u],
  ["fa", /[پچژگیک]/],
  ["ar", /\p{sc=Arabic}/u],
  ["he", /\p{sc=Hebrew}/u],
  ["el", /\p{sc=Greek}/u],
  ["hi", /\p{sc=Devanagari}/u],
  ["th", /\p{sc=Thai}/u],
];
const ENGLISH = FUNCTION_WORDS.get(DEFAULT_LANGUAGE);
const ALSO_ENGLISH = new Set("die van war son met men door pour plus hat con come per sin den ex op".split(" "));
const CHARACTERS_READ = 1500;

/** The language of a tag such as "pt-BR" or "en_US", or null if it is not one. */
export function primaryLanguage(tag: string | undefined): string | null {
  return /^([a-z]{2,3})(?:[-_]|$)/i.exec(tag?.trim() ?? "")?.[1]?.toLowerCase() ?? null;
}

/**
 * English is what a feed list, a blogging tool and an import all say when nobody told them. So any other claim is
 * believed, and that one only while the text does not plainly say otherwise.
 */
export function languageOf(text: string, ...claims: (string | null | undefined)[]): string {
  const sample = text.slice(0, CHARACTERS_READ);
  return claims.find((claim) => claim && claim !== DEFAULT_LANGUAGE) ?? byScript(sample) ?? bySmallWords(sample);
}

function byScript(text: string): string | undefined {
  const otherLetters = text.match(/[\u0370-\u1dff\u3040-\ud7af]/g)?.length ?? 0;
  if (otherLetters === 0 || otherLetters * 3 < (text.match(/[a-z]/gi)?.length ?? 0)) return undefined;
  return SCRIPTS.find(([, letter]) => letter.test(text))?.[0];
}

// Capitalised words are left out, since "Los Angeles" and "De Niro" are English.
function bySmallWords(text: string): string {
  const words = withoutAccents(text).replace(/^\w+ [a-z]/, (start) => start.toLowerCase()).split(/[^a-zA-Z]+/);
  const english = words.filter((word) => ENGLISH?.has(word)).length;
  const foreign = words.filter((word) => word.length > 1 && !ENGLISH?.has(word) && !ALSO_ENGLISH.has(word));
  const [language, hits] = [...FUNCTION_WORDS]
    .map(([language, known]) => [language, foreign.filter((word) => known.has(word)).length] as const)
    .reduce((best, next) => next[1] > best[1] ? next : best);
  return hits >= Math.max(2, english + 1, words.length / 12) ? language : DEFAULT_LANGUAGE;
}
