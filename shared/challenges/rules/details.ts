// The details of a sentence that are worth asking about, and that rules can pick out without mistake.
import { figuresIn } from "../../validation/grounding/mentions.ts";
import type { Span } from "../../validation/grounding/tokens.ts";
import { type Random, someOf } from "../dealer.ts";
import type { SourceFact } from "../source-fact.ts";
import { replaced } from "../wording.ts";
import { NUMBER_WORD, otherNumbers } from "./other-numbers.ts";
import { PLACES } from "./places.ts";

export interface Detail extends Span {
  kind: "count" | "amount" | "year" | "place" | "person";
  /** Proposes words that would make the sentence false. Absent if others might be true as well. */
  drawWrong?: (random: Random) => string[];
  /** Other ways to type it. Absent if nobody could be expected to. */
  accepted?: string[];
}

const DIGITS = String
  .raw`(?<![\w.,:/#'’–—-])(?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,6}|0(?=\.))(?:\.\d{1,2})?(?![.,:/–—-]?\d)`;
const HAS_NUMBER = new RegExp(`\\d|${NUMBER_WORD}`, "i");
const AMOUNT = new RegExp(
  `(?<=[$£€])${DIGITS}|${DIGITS}(?= ?%| (?:percent|per cent|[mb]illion|trillion)\\b)|` +
    `(?<count>${DIGITS}|(?<![\\w-])(?:${NUMBER_WORD}))(?= (?:(?!(?:of|to|in|on|and|or|as|for|the|with|at|by|from|that) )[a-z]+ )?(?:people|children|women|men|feet|(?!(?:as|is|was|has|his|its|this|plus|less|across|says)\\b)[a-z]+s)\\b)|` +
    `(?<=\\b(?:in|since) )(?<year>(?:1[5-9]|20)\\d\\d)(?=[ ,.](?!\\d|(?:and|or|to) \\d)|$)`,
  "gi",
);
/** Other languages group digits in other ways, so only small whole numbers before a word are safe. */
const FOREIGN_COUNT = /(?<=(?:^|\s)\p{Ll}+ )(?<count>[1-9]\d{1,2})(?= ?%| \p{L}{4})/gu;
/** A label, a bound, the end of a range, a share of another number, or a turn of phrase. */
const NO_QUANTITY_AFTER =
  /(?:\b[A-Z][\w.]*|\b(?:top|first|last|past|next|other|all|both|these|those|the|its|his|her|their|between|than|least|most|within|under|over|number|age[ds]?|big|topp(?:ed|ing)|tops|exceed\w*|surpass\w*)|\bas \w+ as|\bup to|\bGroup of|(?:\d\S*|\b(?:one|two|three|four|five|six|seven|eight|nine|ten)) (?:to|or|and|in|of|out of))(?<!^(?:A|An|In|On|For|After)) [$£€]?$/;
const NO_QUANTITY_BEFORE =
  /^\S* (?:\w+ )?(?:or|to|and) (?:more|less|fewer|\W?\d)|^\S* (?:\w+ )?ago\b|^ (?:hundred|thousand|dozen)|^ (?:\w+ )?(?:sources|people (?:familiar|with|briefed|close|who))\b/;
const STARTS_WITH_VOWEL = /^(?:8|1[18](?!\d)|e)/i;

const HAS_PLACE = new RegExp([...PLACES.keys()].join("|"));
const PLACE = new RegExp(
  `(?<=^|[a-z,] )(?<!\\b(?:the|an?|[A-Z]\\w*,?) )(?:${HAS_PLACE.source})(?![\\w-]| [A-Z])`,
  "g",
);
/** Where one of several is named, or something is denied, another name or number may be just as true. */
const LEAVES_ROOM =
  /\b(?:not|no|never|without|nor|neither|if|unless|includ\w+|such as|like|among|other|than)\b|n['’]t\b/i;
const IN_A_LIST = /(?:\b(?:and|or)|,) \0|\0(?:,| (?:and|or))? (?:the )?[A-Z]|\0 (?:and|or)\b/;

const NAME_WORD = String.raw`\p{Lu}\p{Ll}+(?:[-'’]?\p{Lu}\p{Ll}+)?`;
const TITLE =
  "President|Minister|Chancellor|Premier|Senator|Sen\\.|Rep\\.|Gov\\.|Governor|Mayor|Speaker|Judge|Justice|Secretary(?: of State)?|" +
  "Attorney General|Leader|Chair(?:man|woman)?|CEO|[Cc]hief [Ee]xecutive|[Cc]oach|manager|captain|quarterback|striker|singer|actor|actress|founder|secretary|[Dd]irector";
const PERSON = new RegExp(`(?<=\\b(?:${TITLE}) )${NAME_WORD} (${NAME_WORD})(?![\\p{L}-]|\\.? \\p{Lu})`, "gu");
const HAS_TITLE = new RegExp(`\\b(?:${TITLE}) [A-Z]`);
const NO_NAME = /^(?:Department|Court|General|Party|Officer|Executive|Committee|Council|Office|Emeritus|Elect|\w+day)$/;

export function detailsOf(fact: SourceFact): Detail[] {
  const { statement, language } = fact;
  if (language !== "en") return numbersIn(fact, FOREIGN_COUNT);
  // Most sentences have nothing, and the full patterns look behind at every letter.
  return [
    ...HAS_NUMBER.test(statement) ? numbersIn(fact, AMOUNT) : [],
    ...HAS_PLACE.test(statement) ? placesIn(fact) : [],
    ...HAS_TITLE.test(statement) ? peopleIn(statement) : [],
  ];
}

const spanOf = ({ 0: text, index }: RegExpExecArray): Span => ({ text, start: index, end: index + text.length });

function numbersIn({ statement, language, reportedOn }: SourceFact, pattern: RegExp): Detail[] {
  const matches = [...statement.matchAll(pattern)].filter(({ 0: text, index, groups }) =>
    groups?.year || !NO_QUANTITY_AFTER.test(statement.slice(Math.max(0, index - 30), index)) &&
      !NO_QUANTITY_BEFORE.test(statement.slice(index + text.length)) && !/^(?:1|2|two|(?:19|20)\d\d)$/i.test(text)
  );
  const lastYear = new Date(reportedOn ?? Date.now()).getUTCFullYear() - 1;

  return matches.flatMap((match): Detail[] => {
    const span = spanOf(match);
    const isYear = match.groups?.year !== undefined;
    // "At least 12" is also at least 8, and "about 40" is also about 50.
    const figure = isYear ? undefined : figureAt(statement, span, language);
    if (isYear ? Number(span.text) >= lastYear : figure?.bound !== "exact") return [];

    const most = isYear ? lastYear : figure!.unit === "percent" && figure!.value <= 100 ? 99 : Infinity;
    const before = statement.slice(0, span.start);
    // "A" or "an" would tell a player how the right number starts.
    const fitsArticle = (other: string) => !/\ba [$£€]?$/i.test(before) || !STARTS_WITH_VOWEL.test(other);
    return [{
      ...span,
      kind: isYear ? "year" : match.groups?.count ? "count" : "amount",
      drawWrong: LEAVES_ROOM.test(before) || /\b[Aa]n [$£€]?$/.test(before)
        ? undefined
        : (random) => otherNumbers(span.text, { most, isYear }, random).filter(fitsArticle),
      accepted: isYear || /^(?:[a-z]+|\d\d?[0,]*)$/i.test(span.text) ? [] : undefined,
    }];
  });
}

/** Only the words around it are read, as reading figures is the dearest step. */
function figureAt(statement: string, span: Span, language: string) {
  const from = statement.lastIndexOf(" ", span.start - 16) + 1;
  return figuresIn(statement.slice(from, span.end + 10), language)
    .find(({ start, end }) => from + start <= span.start && span.end <= from + end);
}

function placesIn({ statement }: SourceFact): Detail[] {
  return [...statement.matchAll(PLACE)].flatMap((match): Detail[] => {
    const span = spanOf(match);
    const { signs, region } = PLACES.get(span.text)!;
    const rest = replaced(statement, span, "\0");
    if (signs.test(rest) || IN_A_LIST.test(rest) || LEAVES_ROOM.test(rest)) return [];
    const drawWrong = (random: Random) =>
      someOf(region, random).filter(({ signs }) => !signs.test(statement)).map(({ name }) => name);
    return [{ ...span, kind: "place", drawWrong, accepted: [] }];
  });
}

function peopleIn(statement: string): Detail[] {
  return [...statement.matchAll(PERSON)]
    .filter(([name]) => !name.split(" ").some((word) => NO_NAME.test(word) || HAS_TITLE.test(`${word} A`)))
    .map((match) => ({ ...spanOf(match), kind: "person", accepted: [match[1]!] }));
}
