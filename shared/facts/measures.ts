// A statement's figures, in a form that lets SQL tell when two publishers differ on the same thing.

import { FUNCTION_WORDS } from "../text/function-words.ts";
import { hashOf } from "../text/hash.ts";
import { stemOf, wordsOf } from "../text/words.ts";
import type { FactSchema } from "../validation/fact-schema.ts";
import type { Fields } from "../validation/fields.ts";
import type { Figure } from "../validation/grounding/figures.ts";
import { datesIn, figuresIn, namesIn } from "../validation/grounding/mentions.ts";
import type { Span } from "../validation/grounding/tokens.ts";
import { isTollWord, tollOf } from "./tolls.ts";

/** Named as in the SQL type private.measure. */
export type Measure = {
  /** A hash of what is measured. */
  about: number;
  /** What the figure could be a rounding of. Null is unbounded. */
  low: number | null;
  high: number | null;
  /** Where `about` is only a name, such as "dead people": hashes of what must all be among the other's `words`. */
  scope?: number[];
  words?: number[];
  /** "rising" for a count that may grow with time, and "risen" for one that says that it has. */
  trend?: "rising" | "risen";
};

const ROUGHLY = 0.15;
const ROUND_NUMBER = 0.1;
const MIN_CONTENT_WORDS = 3;

const NUMBER =
  /\b(?:(?!(?:1[5-9]|20)\d\d\b)\d|(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)t(?:een|y)|twenty|forty)\b)/gi;
/** Each report of a market is of its own moment. */
const MOVES = /\b(?:shares?|stocks?|index|futures|yields?|traded?|trading|dow|nasdaq|bitcoin|barrel|ounce)\b/i;
const HAS_RISEN = /\b(?:rose|rises?|risen|climb\w*|grew|grown|rais\w+|bring\w*|now)\b/i;
const GROWS =
  /\b(?:so far|to date|already|cases|infections|acres|hectares|signatures|without (?:power|electricity))\b/i;
const SMALL_WORDS = FUNCTION_WORDS.get("en")!;
const REPORTING = new Set(
  "said say official authoritie police according reported confirmed least nearly almost roughly".split(" "),
);
const TELLING = new Set("no not before after since until another other more each".split(" "));

type Mentioned = Figure & Span;

/** With a schema, its comparable fields are measures too, whatever words the statement puts them in. */
export function measuresOf(
  statement: string,
  language: string,
  typed?: { subject: string | null; fields: Fields; schema: FactSchema },
): Measure[] | null {
  const figures = amountsIn(statement, language);
  if (figures.length === 0 || MOVES.test(statement)) return null;
  const tolls = figures.map((figure) => language === "en" ? tollOf(statement, figure) : undefined);

  const measures = figures.flatMap((figure, index) => {
    const toll = tolls[index];
    const field = typed?.schema.find(({ name, comparable }) => comparable && typed.fields[name] === figure.value);
    const named = [
      // Two counts of the dead in one sentence are of two groups.
      toll && tolls.indexOf(toll) === tolls.lastIndexOf(toll) && toll,
      field && typed?.subject && `${wordsOf(typed.subject)} ${field.name} ${figure.unit}`,
    ].filter((name) => typeof name === "string");
    const trend = toll || GROWS.test(statement) ? HAS_RISEN.test(statement) ? "risen" : "rising" : undefined;
    const shared = { ...rangeOf(figure), trend } as const;
    const wording = wordingAround(figure, statement, language);
    return [
      ...named.map((name) => ({ about: hashOf(name), ...contextOf(statement, language), ...shared })),
      ...wording ? [{ about: hashOf(wording), ...shared }] : [],
    ];
  });
  return measures.length > 0 ? measures : null;
}

/** Reads only the words around each number, which takes a third of the time. */
function amountsIn(statement: string, language: string): Mentioned[] {
  const amounts: Mentioned[] = [];
  for (const { index } of statement.matchAll(NUMBER)) {
    if (index < (amounts.at(-1)?.end ?? 0)) continue;
    const from = statement.lastIndexOf(" ", index - 11) + 1;
    const to = statement.indexOf(" ", index + 16);
    const figure = figuresIn(statement.slice(from, to < 0 ? undefined : to), language)
      .map((found) => ({ ...found, start: from + found.start, end: from + found.end }))
      .find(({ start, end }) => start <= index && index < end);
    if (figure) amounts.push(figure);
  }
  return amounts.filter((figure) => isAmount(statement, figure));
}

/** Not a rank, an age, a score, a time, an end of a range, or part of a name such as "Line 4". */
function isAmount(statement: string, { text, unit, start, end }: Mentioned): boolean {
  const [before, after] = [statement.slice(Math.max(0, start - 20), start), statement.slice(end, end + 12)];
  const isBare = /^\d+$/.test(text);
  return unit !== "ordinal" && !/\p{L}-?$|\d[-–:/]$|\b(?:aged?|No\.) $/u.test(before) &&
    !/^(?:[-–:/]\d|\p{L}|[- ]?(?:years?[- ])?old| [ap]\.?m\b| o'clock)/u.test(after) &&
    !(isBare &&
      (/\p{Lu}(?<!\b(?=The |Only |All ).)\p{L}* $/u.test(before) || before.endsWith(", ") && after.startsWith(",")));
}

function rangeOf({ value, precision, bound, unit, text }: Mentioned): Pick<Measure, "low" | "high"> {
  const size = Math.abs(value);
  const isCount = precision === 1 && unit === null;
  const lastPlace = size >= 100 && !/\d[.,]\d\d?(?!\d)/.test(text) ? 10 ** /0*$/.exec(`${size}`)![0].length : 1;
  const slack = Math.max(
    isCount ? 0 : precision / 2,
    lastPlace > 1 ? Math.min(lastPlace / 2, ROUND_NUMBER * size) : 0,
    bound === "about" ? ROUGHLY * size : 0,
  );
  const tidy = (limit: number) => Number(limit.toPrecision(12));
  return { low: bound === "under" ? null : tidy(value - slack), high: bound === "over" ? null : tidy(value + slack) };
}

/** Equal for sentences that differ only in this figure, in word order and in small words. */
function wordingAround({ start, end, unit }: Mentioned, statement: string, language: string): string | undefined {
  const [before, after] = [wordsOf(statement.slice(0, start)), wordsOf(statement.slice(end))];
  const content = contentOf([...before, ...after], language);
  if (content.length < MIN_CONTENT_WORDS) return undefined;
  // "By 5%" is not "to 5%", nor "5 buses and 7 trams" "7 buses and 5 trams".
  const lead = /^(?:by|to|from)$/.test(before.at(-1) ?? "") ? before.at(-1) : "";
  const counted = unit ?? contentOf(after.slice(0, 1), language);
  return `${lead} ${counted} ${content.sort()}`;
}

/** Names and dates say which event is meant. With none, every other word has to. */
function contextOf(statement: string, language: string): Pick<Measure, "scope" | "words"> {
  const words = contentOf(wordsOf(statement), language).filter((word) => !word.match(NUMBER) && !isTollWord(word));
  const names = [...namesIn(statement, language), ...datesIn(statement, language)].flatMap(({ text }) => wordsOf(text));
  const hashes = (list: string[]) => [...new Set(list)].map((word) => hashOf(word));
  const scope = words.filter((word) => names.some((name) => stemOf(name) === word));
  return { scope: hashes(scope.length > 0 ? scope : words), words: hashes(words) };
}

function contentOf(words: string[], language: string): string[] {
  if (language !== "en") return words;
  return words.filter((word) => !SMALL_WORDS.has(word) || TELLING.has(word)).map(stemOf)
    .filter((word) => !REPORTING.has(word));
}
