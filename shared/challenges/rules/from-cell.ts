import { z } from "zod";
import { overlap } from "../answers.ts";
import { type Dealer, type Draft, someOf } from "../dealer.ts";
import type { SourceFact } from "../source-fact.ts";
import { longDate } from "../wording.ts";
import { phrasingOf } from "./phrasing.ts";

const MAX_OPTION_LENGTH = 120;
const MAX_CLUE_LENGTH = 300;
const MAX_TYPED_WORDS = 4;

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
  language: z.string(),
  hasLists: z.boolean(),
  /** Rows with different values. */
  sample: z.array(z.object({ key: z.number(), name: z.string(), value: valueSchema, upload: z.number().nullable() })),
});

type Cell = z.infer<typeof cellSchema>;
type Survey = z.infer<typeof surveySchema>;

const NO_VALUE = /^(?:n\/?a|nan|null|none|unknown|other|various|tb[acd]|[\W_]*)$|https?:|www\.|@|^[#=]/i;
const YES = /^(?:true|yes|y|1)$/i;
const NO = /^(?:false|no|n|0)$/i;

/** Prepares a column once, and gives what makes the challenges of each of its cells. */
export function fromColumn(survey: Survey): (fact: SourceFact, cell: Cell, dealer: Dealer) => Draft[] {
  const { language } = survey;
  const phrasing = phrasingOf(survey.column, survey.nameColumn, language);
  const isYesOrNo = survey.sample.every(({ value }) => YES.test(`${value}`) || NO.test(`${value}`));
  const isYears = survey.sample.every(({ value }) => /^(?:1\d|20)\d\d$/.test(`${value}`));
  const show = (value: Cell["value"]) => shown(value, isYears, language);
  const sample = survey.sample.map((row) => ({ ...row, value: show(row.value) })).filter(({ value }) => isUsable(value));

  return ({ subject: name }, { isNameShared, isValueShared, lastUpload, ...cell }, dealer) => {
    // Of two rows with one name, a player cannot know which is meant.
    if (!name || isNameShared || survey.sample.length < 2) return [];
    if (isYesOrNo) {
      const [truth, falsehood] = YES.test(`${cell.value}`) ? [true, false] : [false, true];
      return dealer.trueOrFalse(phrasing.yesOrNo(name, truth!), phrasing.yesOrNo(name, falsehood!));
    }

    const value = show(cell.value);
    if (!isUsable(value) || value.length > MAX_CLUE_LENGTH || overlap(name, value)) return [];
    const otherRows = () =>
      someOf(sample, dealer.random).filter((row) =>
        (lastUpload === null || (row.upload ?? 0) <= lastUpload) && !overlap(row.value, value) && !areClose(row.value, value)
      );
    const choice = (draft: Draft, part: "name" | "value") => {
      let rows: typeof sample = [];
      const drawWrong = () => (rows = otherRows()).map((row) => row[part]).filter(fitsAnOption);
      return dealer.choice(draft, drawWrong).map((made) => ({
        ...made,
        borrowedFrom: rows.filter((row) => made.options!.includes(row[part])).map(({ key }) => key),
      }));
    };

    const drafts: Draft[] = [];
    if (fitsAnOption(value)) {
      drafts.push(...choice({ style: "multiple_choice", question: phrasing.question(name), answer: value }, "value"));
      const wrong = otherRows().find(({ value }) => fitsAnOption(value));
      if (wrong) {
        const [made] = dealer.trueOrFalse(phrasing.claim(name, value), phrasing.claim(name, wrong.value));
        drafts.push({ ...made!, borrowedFrom: [wrong.key] });
      }
    }
    if (canBeTyped(value, isYears) && !survey.hasLists) {
      drafts.push(
        ...dealer.typed({ style: "direct_question", question: phrasing.question(name), answer: value }),
        ...dealer.typed({ style: "fill_the_gap", question: phrasing.gap(name), answer: value }),
      );
    }
    // An item of a list may be in another row's list too. A sentence with commas is no list.
    const isOnlyRow = !isValueShared && (!survey.hasLists || value.split(" ").length > 2 * value.split(/[,;/|]/).length + 1);
    if (isOnlyRow && !/\d\.\d/.test(value) && fitsAnOption(name)) {
      const clue: Draft = { style: "reverse_lookup", question: phrasing.clue(value), answer: name };
      drafts.push(...sample.length < 4 ? dealer.typed(clue) : choice(clue, "name"));
    }
    return drafts;
  };
}

const fitsAnOption = (text: string) => text.length <= MAX_OPTION_LENGTH;
const isUsable = (value: string) => /\P{ASCII}/u.test(value) || !NO_VALUE.test(value);

function shown(value: Cell["value"], isYears: boolean, language: string): string {
  if (typeof value === "number") {
    if (isYears) return `${value}`;
    // Digits past the first few are an artefact of arithmetic, and a longer tail would mark one option out.
    const plain = `${Number.isInteger(value) ? value : Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(3))}`;
    return language === "en" && Math.abs(value) >= 1e4 ? plain.replace(/(?<=^-?\d+)(?=(?:\d{3})+(?:\.|$))/g, ",") : plain;
  }
  const text = `${value}`.trim().replace(/\s+/g, " ");
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) ? longDate(text, language) : text;
}

/** Two measurements within a fiftieth of each other are the same to a player. */
function areClose(one: string, other: string): boolean {
  if (!one.includes(".") && !other.includes(".")) return false;
  const [a, b] = [one, other].map((text) => Number(text.replaceAll(",", "")));
  return Math.abs(a! - b!) < Math.abs(a!) / 50;
}

/** A short name, a year or a small whole number: what a player who knows it would type just so. */
function canBeTyped(value: string, isYear: boolean): boolean {
  if (/\d/.test(value)) return isYear || /^\d{1,2}$|^\D{2,20}\d{1,2}$/.test(value);
  return value.split(" ").length <= MAX_TYPED_WORDS && value.length <= 40;
}
