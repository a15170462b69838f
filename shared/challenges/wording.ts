import type { Span } from "../validation/grounding/tokens.ts";
import { remembered } from "./remembered.ts";

export const GAP = "____";

const RELATIVE_TIME =
  /\b(?:today|tonight|yesterday|tomorrow|currently|right now|recently|(?:this|last|next) (?:morning|afternoon|evening|night|week|weekend|month|year|season)|(?:hours?|days?|weeks?) ago|heute|gestern|hoy|ayer|aujourd'hui|hier soir|demain|oggi|ieri|hoje|ontem|vandaag|gisteren)\b|сегодня|вчера|завтра|今日|昨日|明日/i;

const PRESENT =
  /\b(?:now|current(?:ly)?|presently|at present|latest|incumbent|reigning|so far|to date|today|recently)\b/;

const dateWriterFor = remembered((language) => {
  const locale = language === "en" || !/^[a-z]{2,3}$/.test(language) ? "en-GB" : language;
  const format = new Intl.DateTimeFormat(locale, { dateStyle: "long", timeZone: "UTC" });
  return remembered((day) => format.format(new Date(day)));
});

/** Whether the words would mean something else next month. */
export const leansOnToday = (text: string) => RELATIVE_TIME.test(text);

/** Whether a fact speaks of the present, and has no day of its own that a question could name. */
export const willDate = ({ statement, reportedOn }: { statement: string; reportedOn: string | null }) =>
  !reportedOn && PRESENT.test(statement);

export const replaced = (text: string, { start, end }: Pick<Span, "start" | "end">, words: string) =>
  text.slice(0, start) + words + text.slice(end);

/** "2 January 2027", or the same day as another language writes it. */
export const longDate = (day: string, language: string) => dateWriterFor(language)(day);

/** What opens a question about the news. A question that names its day stays true when the news moves on. */
export function openingFor({ reportedOn, language }: { reportedOn: string | null; language: string }): string {
  if (!reportedOn) return "";
  return `${language === "en" ? "In the news on " : ""}${longDate(reportedOn, language)}: `;
}
