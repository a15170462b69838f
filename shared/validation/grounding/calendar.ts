import { lookupOf, type Reading, type Token, wordSet } from "./tokens.ts";

/** As much of a date as a text gives. Months and weekdays count from 1: January, and Monday. */
export interface PartialDate {
  year?: number;
  month?: number;
  day?: number;
  weekday?: number;
}

const numbered = (names: string) =>
  lookupOf(names.split(/\s+/).map((name, index) => [index + 1, name.replaceAll("/", " ")] as const));

const MONTHS = new Map(
  Object.entries({
    en: `january/jan february/feb march/mar april/apr may june/jun july/jul august/aug september/sep/sept october/oct
      november/nov december/dec`,
    de: "januar februar marz april mai juni juli august september oktober november dezember",
    es: "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    fr: "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre",
    it: "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
    nl: "januari februari maart april mei juni juli augustus september oktober november december",
    pt: "janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro",
  }).map(([language, names]) => [language, numbered(names)]),
);
const WEEKDAYS = numbered("monday tuesday wednesday thursday friday saturday sunday");

/** Also verbs and first names, so they are months only beside a number or after one of the next list. */
const AMBIGUOUS = wordSet("may march mar jan mars marco");
const BEFORE_A_TIME = wordSet("in since until till from by before after during last next early late mid of en im seit");
const JOINERS = wordSet("of de , .");

/** The date that starts at a token: "5 March 2024", "March 5th", "2024-03-05", "Tuesday", or the year of "in 2024". */
export function readDate(tokens: Token[], at: number, language: string): Reading<PartialDate> | undefined {
  const wordAt = (index: number) => tokens[index]?.word ?? "";
  const yearAt = (index: number) => /^(?:1\d|20)\d\d$/.test(wordAt(index)) ? Number(wordAt(index)) : undefined;
  const pastJoiner = (index: number) => index + Number(JOINERS.has(wordAt(index)));
  const dayAt = (index: number) => {
    if (!/^(?:0?[1-9]|[12]\d|3[01])$/.test(wordAt(index))) return undefined;
    return { day: Number(wordAt(index)), next: index + 1 + Number(/^(?:st|nd|rd|th|er)$/.test(wordAt(index + 1))) };
  };

  const weekday = WEEKDAYS.get(wordAt(at));
  if (weekday) return { value: { weekday }, next: at + 1 };

  if (yearAt(at)) {
    const iso = /^-(0[1-9]|1[0-2])-([0-3]\d)$/.exec([1, 2, 3, 4].map((step) => wordAt(at + step)).join(""));
    if (iso) return { value: { year: yearAt(at), month: Number(iso[1]), day: Number(iso[2]) }, next: at + 5 };
    // "In 2000 homes" counts homes.
    const isYear = BEFORE_A_TIME.has(wordAt(at - 1)) &&
      !/^(?:people|%|\p{Ll}{3,}s|s)$/u.test(tokens[at + 1]?.text ?? "");
    return isYear ? { value: { year: yearAt(at) }, next: at + 1 } : undefined;
  }

  const dayBefore = dayAt(at);
  const monthAt = dayBefore ? dayBefore.next + Number(/^(?:of|de|\.)$/.test(wordAt(dayBefore.next))) : at;
  const month = MONTHS.get(language)?.get(wordAt(monthAt));
  if (!month) return undefined;
  const afterMonth = monthAt + 1 + Number(wordAt(monthAt).length <= 4 && wordAt(monthAt + 1) === ".");
  const dayAfter = dayBefore ? undefined : dayAt(afterMonth);
  const end = dayAfter?.next ?? monthAt + 1;
  const [year, day] = [yearAt(pastJoiner(end)), (dayBefore ?? dayAfter)?.day];
  if (!year && !day && AMBIGUOUS.has(wordAt(monthAt)) && !BEFORE_A_TIME.has(wordAt(at - 1))) return undefined;
  return { value: { ...year && { year }, month, ...day && { day } }, next: year ? pastJoiner(end) + 1 : end };
}
