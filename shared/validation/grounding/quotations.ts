import { wordsOf } from "../../text/words.ts";
import { SPEECH } from "./english.ts";

// A single mark opens only before a word and closes only after one, which keeps apostrophes out.
const QUOTATION =
  /["“„«「]([^"“”„«»「」]+)["”“»」]|(?<![\p{L}\p{N}'`])['‘`](?=\p{L})((?:[^'‘’`]|['’](?=\p{L}))+)['’](?!\p{L})/gu;
const QUOTATION_MARK = /["“”„«»「‘`]|(?<![\p{L}\p{N}])'(?!s\b)/u;
/** Fewer words in quotation marks are a title or a nickname as often as speech. */
const MIN_WORDS_OF_SPEECH = 3;

/** Whether the claim quotes words that the evidence does not have, or has only as reported speech. */
export function misquotes(claim: string, evidence: string): boolean {
  const quotes = [...claim.matchAll(QUOTATION)].flatMap(([, double, single]) =>
    (double ?? single!).split(/…|\.\.\.|\[[^\]]*\]/)
  )
    .map(wordsOf).filter((words) => words.length > 0);
  if (quotes.length === 0) return false;

  const given = wordsOf(evidence);
  const running = ` ${given.join(" ")} `;
  const isReported = !QUOTATION_MARK.test(evidence) &&
    [wordsOf(claim), given].every((words) => words.some((word) => SPEECH.has(word)));
  return quotes.some((words) =>
    !running.includes(` ${words.join(" ")} `) || isReported && words.length >= MIN_WORDS_OF_SPEECH
  );
}
