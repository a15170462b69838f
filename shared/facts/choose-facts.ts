import { withoutDateline } from "../text/dateline.ts";
import { splitSentences } from "../text/sentences.ts";
import { hasUnspacedScript } from "../text/words.ts";
import { hasFlaw } from "../validation/flaws.ts";

const FACTS_PER_ARTICLE = 3;
const MIN_WORDS = 6;
const MIN_UNSPACED_LENGTH = 15;
const MAX_LENGTH = 350;

const NUMBER =
  /(?<![\p{L}\d.-])\d[\d.,]*|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|dozen|hundred|thousand|million|billion)s?\b/giu;
const NAME = /(?<= |^\p{Lu})\p{Lu}[\p{L}.]*(?: \p{Lu}[\p{L}.]*)*/gu;
/** Two capitals in a row, after the first word: in German every noun has one. */
const FULL_NAME = /(?<= )\p{Lu}[\p{L}.]*(?: \p{Lu}[\p{L}.]*)+/gu;
const WEEKDAY = /^(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day\.?$/;

/** The verbs of a report: what happened, what was said, and what is to come. */
const REPORTS = new RegExp(
  `\\b(?:[a-z]{2,}ed|${
    ("was were has have had will says said told won lost beat met hit set cut put led left held made took gave got sent sold " +
      "bought paid spent rose fell grew began became broke brought built caught chose came drew drove fled flew found " +
      "fought kept quit ran saw shot shut sank sought spoke stood struck threw withdrew wrote went burst split spread swept tore froze hurt cost")
      .replaceAll(
        " ",
        "|",
      )
  })\\b`,
);
const STATES = /\b(?:is|are|[a-z]{3,}s (?:an?|the|\d))/;

/** The sentences of an article's text that state something checkable and make sense alone, in their order. */
export function chooseFacts(text: string, language: string): string[] {
  return [...new Set(splitSentences(text).map(withoutDateline))]
    .filter((sentence) => isWhole(sentence) && !hasFlaw(sentence, language))
    .map((sentence, place) => ({ sentence, place, detail: detailIn(sentence, language) }))
    .filter(({ detail }) => detail > 0)
    .sort((a, b) => (b.detail - b.place) - (a.detail - a.place))
    .slice(0, FACTS_PER_ARTICLE)
    .sort((a, b) => a.place - b.place)
    .map(({ sentence }) => sentence);
}

function isWhole(sentence: string): boolean {
  const isLongEnough = hasUnspacedScript(sentence)
    ? sentence.length >= MIN_UNSPACED_LENGTH
    : sentence.split(" ", MIN_WORDS).length === MIN_WORDS;
  const hasOpenQuote = (sentence.match(/["“”„«»()]/g)?.length ?? 0) % 2 === 1;
  return isLongEnough && sentence.length <= MAX_LENGTH && !hasOpenQuote;
}

/** Numbers and names are what make a sentence checkable. Zero if it has too few for what its verb is. */
function detailIn(sentence: string, language: string): number {
  const numbers = Math.min(sentence.match(NUMBER)?.length ?? 0, 2);
  const capitalised = sentence.match(language === "de" ? FULL_NAME : NAME) ?? [];
  const names = Math.min(capitalised.filter((name) => !WEEKDAY.test(name)).length, 3);
  const detail = 2 * numbers + names;
  // With no knowledge of a language's verbs, more detail has to vouch for the sentence.
  if (language !== "en") return detail >= 2 ? detail : 0;
  return REPORTS.test(sentence) || numbers > 0 && names > 0 && STATES.test(sentence) ? detail : 0;
}
