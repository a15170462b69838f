import { splitSentences } from "../text/sentences.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { isNoReport } from "./flaws.ts";

/** The sentences that these quotes were taken for. Any before the last only say who is meant. */
export function fingerprintsOfQuoted(quotes: string[], language: string): Set<string> {
  return new Set(quotes.map((quote) => fingerprintOf(splitSentences(quote).at(-1) ?? "", language)));
}

/** A test of whether a model may be shown a sentence, and a claim rest on it. An editor has ruled against some quotes. */
export function usableUnless(overruled: string[], language: string): (sentence: string) => boolean {
  const barred = fingerprintsOfQuoted(overruled, language);
  return (sentence) =>
    !isNoReport(sentence, language) && !(barred.size > 0 && barred.has(fingerprintOf(sentence, language)));
}
