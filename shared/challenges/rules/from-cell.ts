import { z } from "zod";
import { givesAway, overlap } from "../answers.ts";
import { type Dealer, type Draft, type Random, shuffled, someOf } from "../dealer.ts";
import { valueOf } from "../guessing.ts";
import type { SourceFact } from "../source-fact.ts";
import { GAP, longDate } from "../wording.ts";
import { phrasingOf, spaced } from "./phrasing.ts";

const MAX_OPTION_LENGTH = 120;
const MAX_CLUE_LENGTH = 300;
const MAX_TYPED_WORDS = 4;
/** With fewer, most values are too near an end of the column to have others on both sides. */
const MANY_VALUES = 20;

const valueSchema = z.union([z.string(), z.number(), z.boolean()]);

export const cellSchema = z.object({
  dataset: z.number(),
  value: valueSchema,
  isValueShared: z.boolean(),
  isNameShared: z.boolean(),
  /** Rows from a later upload than this may be drafts, and must not show in a published challenge. */
  lastUpload: z.number().nullable(),
});

/** A row of private.column_surveys. */
export const surveySchema = z.object({
  dataset: z.number(),
  column: z.string(),
  nameColumn: z.string().nullable(),
  /** Rows with different values. */
  sample: z.array(z.object({ key: z.number(), name: z.string(), value: valueSchema, upload: z.number().nullable() })),
});

type Cell = z.infer<typeof cellSchema>;
type Survey = z.infer<typeof surveySchema>;

const GROUPED = new Intl.NumberFormat("en", { maximumFractionDigits: 20 });
const NO_VALUE = /^(?:n\/?a|nan|null|none|unknown|other|various|tb[acd]|[\W_]*)$|https?:|www\.|@|^[#=]/i;
const YES = /^(?:true|yes|y|1)$/i;
const NO = /^(?:false|no|n|0)$/i;

/** Prepares a column once, and gives what makes the challenges of each of its cells. */
export function fromColumn(survey: Survey): (fact: SourceFact, cell: Cell, dealer: Dealer) => Draft[] {
  const isYesOrNo = survey.sample.every(({ value }) => YES.test(`${value}`) || NO.test(`${value}`));
  // A few words among numbers are slips or remarks, and would stand out as options.
  const numbers = survey.sample.filter(({ value }) => /\d/.test(`${value}`));
  const isOfNumbers = numbers.length >= 0.9 * survey.sample.length;
  const isUsable = (value: string) => isOfNumbers ? /\d/.test(value) && isAValue(value) : isAValue(value);
  const isYears = isOfNumbers && numbers.every(({ value }) => /^(?:1\d|20)\d\d$/.test(`${value}`));
  const sample = survey.sample.map((row) => ({ ...row, value: shown(row.value) }))
    .filter(({ value }) => isUsable(value));
  const inOrder = sample.filter(({ value }) => !Number.isNaN(valueOf(value))).sort((a, b) =>
    valueOf(a.value) - valueOf(b.value)
  );
  const drawRows = (value: string, random: Random) =>
    inOrder.length === sample.length && sample.length > MANY_VALUES
      ? around(value, inOrder, random)
      : someOf(sample, random);

  return ({ subject: name, statement }, { isNameShared, isValueShared, lastUpload, ...cell }, dealer) => {
    // Of two rows with one name, a player cannot know which is meant.
    if (!name || isNameShared || survey.sample.length < 2) return [];
    if (isYesOrNo) {
      const claim = (isYes: boolean) => `${name} – ${spaced(survey.column)}: ${isYes ? "yes" : "no"}.`;
      return dealer.trueOrFalse(claim(YES.test(`${cell.value}`)), claim(!YES.test(`${cell.value}`)));
    }

    const value = shown(cell.value);
    const written = [`${cell.value}`, typeof cell.value === "number" ? GROUPED.format(cell.value) : value].find((
      form,
    ) => statement.includes(form));
    const phrasing = written && phrasingOf(statement, name, written, survey.nameColumn);
    if (!phrasing || !isUsable(value) || value.length > MAX_CLUE_LENGTH || overlap(name, value)) return [];

    const otherRows = () =>
      drawRows(value, dealer.random).filter((row) => lastUpload === null || (row.upload ?? 0) <= lastUpload)
        .filter((row) => !overlap(row.value, value) && !areClose(row.value, value));
    const choice = (draft: Draft, part: "name" | "value") => {
      let rows: typeof sample = [];
      const drawWrong = () => (rows = otherRows()).map((row) => row[part]).filter(fitsAnOption);
      return dealer.choice(draft, drawWrong).map((made) => ({
        ...made,
        borrowedFrom: rows.filter((row) => made.options!.includes(row[part])).map(({ key }) => key),
      }));
    };

    const drafts: Draft[] = [];
    const { question, claim } = phrasing;
    if (fitsAnOption(value)) {
      if (sample.length > 3) {
        drafts.push(...choice({ style: "multiple_choice", question: question ?? claim(GAP), answer: value }, "value"));
      }
      const wrong = shuffled(otherRows(), dealer.random).find(({ value }) => fitsAnOption(value));
      if (wrong && !givesAway(claim(GAP), value)) {
        drafts.push({ ...dealer.trueOrFalse(claim(value), claim(wrong.value))[0]!, borrowedFrom: [wrong.key] });
      }
    }
    if (canBeTyped(value, isYears, question !== undefined)) {
      const accepted = /^(?:Mount|Lake|River) (.+)/.exec(value)?.slice(1);
      drafts.push(...dealer.typed({ style: "fill_the_gap", question: claim(GAP), answer: value, accepted }));
      if (question) drafts.push(...dealer.typed({ style: "direct_question", question, answer: value, accepted }));
    }
    if (!isValueShared && !/\d\.\d/.test(value) && fitsAnOption(name)) {
      const clue: Draft = { style: "reverse_lookup", question: phrasing.clue(value), answer: name };
      drafts.push(...sample.length > 3 ? choice(clue, "name") : dealer.typed(clue));
    }
    return drafts;
  };
}

/**
 * Three rows near a value, with any number of them below it. Drawn from the whole column they would leave the first
 * rows of a sorted sheet with the lowest option every time.
 */
function around<Row extends { value: string }>(value: string, inOrder: Row[], random: Random): Row[] {
  const [amount, reach, below] = [valueOf(value), Math.ceil(inOrder.length / 5), Math.floor(random() * 4)];
  const at = inOrder.findLastIndex((row) => valueOf(row.value) < amount) + 1;
  return [
    ...someOf(inOrder.slice(Math.max(0, at - reach), at), random, below),
    ...someOf(inOrder.slice(at, at + reach), random, 3 - below),
  ];
}

const fitsAnOption = (text: string) => text.length <= MAX_OPTION_LENGTH;
const isAValue = (value: string) => /\P{ASCII}/u.test(value) || !NO_VALUE.test(value);

function shown(value: Cell["value"]): string {
  if (typeof value === "number") {
    // Digits past the first few are an artefact of arithmetic, and a longer tail would mark one option out.
    const rounded = Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(3));
    return Math.abs(value) < 10_000 ? `${rounded}` : GROUPED.format(rounded);
  }
  const text = `${value}`.trim().replace(/\s+/g, " ");
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) ? longDate(text, "en") : text;
}

/** Two measurements within a fiftieth of each other are the same to a player. */
function areClose(one: string, other: string): boolean {
  if (!/[.,]/.test(one + other)) return false;
  const [a, b] = [one, other].map((text) => Number(text.replaceAll(",", "")));
  return Math.abs(a! - b!) < Math.abs(a!) / 50;
}

/** A short name, a year, or a small whole number under a heading that makes sense of it: what a player who knows it would type just so. */
function canBeTyped(value: string, isYear: boolean, isKnownAttribute: boolean): boolean {
  if (/\d/.test(value)) return isYear || isKnownAttribute && /^(?:\p{L}{2,20} )?\d{1,2}$/u.test(value);
  return value.split(" ").length <= MAX_TYPED_WORDS && value.length <= 40 && !/[,;/|(]/.test(value);
}
