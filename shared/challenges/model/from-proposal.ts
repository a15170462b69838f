import { wordsOf } from "../../text/words.ts";
import { datesIn, figuresIn, namesIn } from "../../validation/grounding/mentions.ts";
import { mentions, overlap } from "../answers.ts";
import { type Dealer, type Draft, shuffled } from "../dealer.ts";
import type { SourceFact } from "../source-fact.ts";
import { GAP, leansOnToday, openingFor, willDate } from "../wording.ts";
import type { Proposal } from "./prompt.ts";

const MAX_QUESTION_LENGTH = 400;
const MAX_ANSWER_LENGTH = 80;
const NO_OPTION = /\b(?:all|none|both|neither) of (?:the above|these)\b/i;
const UNSAFE = /[\p{Cc}\p{Cs}<>]|https?:|www\./u;

/** The proposals that pass every check. A model is trusted with wording, and with no name, number or answer. */
export function fromProposal(
  fact: SourceFact,
  { mc, swap, gap, direct, clue, open }: Proposal,
  dealer: Dealer,
): Draft[] {
  if (willDate(fact)) return [];
  const { statement, language } = fact;
  const known = `${statement} ${fact.heading ?? ""} ${fact.subject ?? ""}`;
  const opening = openingFor(fact);

  const isPlain = (text: string, maxLength: number) =>
    text.trim() !== "" && text.length <= maxLength && !UNSAFE.test(text);
  const isAnswer = (text: string) => isPlain(text, MAX_ANSWER_LENGTH) && mentions(statement, text);
  const isQuestion = (text: string) =>
    isPlain(text, MAX_QUESTION_LENGTH) && !leansOnToday(text) && addsNothing(text, known, language);
  const isWrong = (text: string, answer: string) =>
    isPlain(text, MAX_ANSWER_LENGTH) && !NO_OPTION.test(text) && !mentions(known, text) && !overlap(text, answer) &&
    !couldBeTheFigure(text, answer, statement, language);
  /** The statement with other words for a detail that it has just once. */
  const reworded = (detail: string, words: string) => {
    const [before, after, ...more] = statement.split(detail);
    const isWhole = !/[A-Za-z\d]$|\d[.,]$/.test(before!) && !/^(?:[A-Za-z\d]|[.,]\d)/.test(after ?? "");
    return after !== undefined && more.length === 0 && isWhole && !leansOnToday(statement) &&
      opening + before + words + after;
  };
  const typed = (style: Draft["style"], asked: Proposal["direct"]) => {
    if (!asked || !isQuestion(asked.q) || !isAnswer(asked.a)) return [];
    const accepted = asked.also.filter((other) => isPlain(other, MAX_ANSWER_LENGTH) && !mentions(asked.q, other)).slice(
      0,
      5,
    );
    return dealer.typed({ style, question: opening + asked.q, answer: asked.a, accepted });
  };

  const drafts = [...typed("direct_question", direct), ...typed("reverse_lookup", clue)];
  if (mc && isQuestion(mc.q) && isAnswer(mc.a)) {
    const wrong = mc.wrong.filter((text) => isWrong(text, mc.a));
    const draft: Draft = { style: "multiple_choice", question: opening + mc.q, answer: mc.a };
    drafts.push(...dealer.choice(draft, () => shuffled(wrong, dealer.random)));
  }

  const falsehood = swap && isAnswer(swap.from) && isWrong(swap.to, swap.from) && reworded(swap.from, swap.to);
  if (falsehood) drafts.push(...dealer.trueOrFalse(opening + statement, falsehood));

  const gapped = gap && isAnswer(gap) && reworded(gap, GAP);
  if (gapped) drafts.push(...dealer.typed({ style: "fill_the_gap", question: gapped, answer: gap }));

  const keyTerms = open?.terms.filter((term) => isAnswer(term) && !mentions(opening + open.q, term)).slice(0, 3) ?? [];
  if (open && isQuestion(open.q) && keyTerms.length > 1) {
    drafts.push({ style: "free_text", question: opening + open.q, answer: statement, keyTerms });
  }
  return drafts;
}

/** Whether every name, figure and date of a question is in what the model was shown. */
function addsNothing(question: string, known: string, language: string): boolean {
  const words = new Set(wordsOf(known));
  const values = new Set(figuresIn(known, language).map(({ value }) => value));
  return [...namesIn(question, language), ...datesIn(question, language)].every(({ text }) =>
    wordsOf(text).every((word) => word.length === 1 || words.has(word))
  ) && figuresIn(question, language).every(({ value }) => value === 1 || values.has(value));
}

/** Whether a wrong answer is the right figure in other words, or lies within "at least", "under" or "about". */
function couldBeTheFigure(wrong: string, answer: string, statement: string, language: string): boolean {
  const [theirs, ours] = [wrong, answer].map((text) => figuresIn(text, language)[0]);
  if (!theirs || !ours) return false;
  const at = statement.indexOf(answer) + ours.end;
  const bound = figuresIn(statement, language).find(({ start, end }) => start < at && at <= end)?.bound ?? ours.bound;
  if (bound === "over" || bound === "under") return true;
  return Math.abs(theirs.value - ours.value) <= (bound === "about" ? Math.abs(ours.value) / 5 : 0);
}
