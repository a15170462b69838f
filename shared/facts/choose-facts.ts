import { splitSentences } from "../text/sentences.ts";
import { hasUnspacedScript } from "../text/words.ts";

const FACTS_PER_ARTICLE = 3;
const MIN_WORDS = 6;
const MIN_UNSPACED_LENGTH = 15;
const MAX_LENGTH = 350;

/** "LONDON (Reuters) - ", "WASHINGTON — " and the like, which are not part of the sentence. */
const DATELINE =
  /^(?:[\p{L}.,/ ]{0,40}\([\p{L}. ]{2,30}\)|\p{Lu}[\p{Lu}.'/ ]{2,30}(?:, [\p{L}. ]{2,20})?|[\p{L}.]{2,12}) ?(?:[–—]|--?) /u;

/** Each names a reason why a sentence cannot stand alone as a fact. The word lists are English. */
const FLAWS = {
  unfinished: /(?<![.。।]["'”’»)」]?)$|(?:\.\s?\.|…)|\[\+?\d+ chars\]/,
  startsMidway: /^[^\p{Lu}\p{Lo}\p{N}]/u,
  questionOrCry: /[?!？！]/,
  leansOnContext:
    /^(?:he|she|it|they|his|her|its|their|this|that|these|those|such|both|others?|another|here|there|then|but|and|or|so|yet|also|however|meanwhile|still|instead|plus)\b/i,
  personal: /\b(?:I|[Ww]e|[Mm]y|me|[Oo]ur|us|[Yy]ou|[Yy]our|[Ll]et['’]s)\b/,
  opinion: /\b(?:should|ought to|arguably|perhaps|maybe|hopefully)\b/i,
  boilerplate:
    /^(?:read|watch|listen|follow|see|find out|learn|check out|join|get|photo|image|video)\b|\b(?:click|subscribe|sign up|newsletter|read more|continue reading|all rights reserved|appeared first on|originally (?:appeared|published))\b|©|https?:|www\./i,
  garbled: /[\ufffd<>{}|]|[&#]#?\w+;/,
};

/** The sentences of an article's text that state something checkable and make sense alone, in their order. */
export function chooseFacts(text: string): string[] {
  return [...new Set(splitSentences(text).map((sentence) => sentence.replace(DATELINE, "")))]
    .filter(standsAlone)
    .map((sentence, place) => ({ sentence, place, detail: detailIn(sentence) }))
    .filter(({ detail }) => detail > 0)
    .sort((a, b) => (b.detail - b.place) - (a.detail - a.place))
    .slice(0, FACTS_PER_ARTICLE)
    .sort((a, b) => a.place - b.place)
    .map(({ sentence }) => sentence);
}

/** What two sentences share when they differ only in case, spacing or the style of their quotes and dashes. */
export function wordingOf(sentence: string): string {
  return sentence.toLowerCase().replace(/["'“”‘’«»\s]/g, "").replace(/[–—]/g, "-");
}

function standsAlone(sentence: string): boolean {
  const isLongEnough = hasUnspacedScript(sentence)
    ? sentence.length >= MIN_UNSPACED_LENGTH
    : sentence.split(" ").length >= MIN_WORDS;
  const hasOpenQuote = (sentence.match(/["“”«»()]/g)?.length ?? 0) % 2 === 1;
  return isLongEnough && sentence.length <= MAX_LENGTH && !hasOpenQuote &&
    !Object.values(FLAWS).some((flaw) => flaw.test(sentence));
}

/** Numbers and names are what make a sentence checkable. */
function detailIn(sentence: string): number {
  const numbers = sentence.match(
    /\p{N}[\p{N}.,]*|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|dozen|hundred|thousand|million|billion)s?\b/giu,
  );
  const names = sentence.match(/(?<= |^\p{Lu})\p{Lu}[\p{L}.]*(?: \p{Lu}[\p{L}.]*)*/gu);
  return 2 * Math.min(numbers?.length ?? 0, 2) + Math.min(names?.length ?? 0, 3);
}
