import { z } from "zod";
import { type Dealer, type Draft, shuffled } from "../dealer.ts";
import { FALSE, TRUE } from "../guessing.ts";

export const writtenSchema = z.object({
  question: z.string(),
  answer: z.string(),
  options: z.array(z.string()).nullish(),
});

const POINTS_TO_OTHERS = /\b(?:above|below|of these|of the others)\b|^(?:both|neither)\b|^[A-F] (?:and|or|&) [A-F]$/i;
const NAMES_LETTERS = /\b[A-F],? (?:and|or|nor|&) [A-F]\b/;
const TRUTH = /^(?:true|false)$/i;

/** A question in its author's words. Only the order of the options changes. */
export function fromWritten({ question, answer, ...written }: z.infer<typeof writtenSchema>, dealer: Dealer): Draft[] {
  const options = [...new Set(written.options)];
  if ([answer, ...options].every((option) => TRUTH.test(option))) {
    return [{ style: "true_false", question, answer: /^t/i.test(answer) ? TRUE : FALSE, options: [TRUE, FALSE] }];
  }
  if (options.length < 2) {
    return [{ style: /_{3}/.test(question) ? "fill_the_gap" : "direct_question", question, answer }];
  }
  if (!options.includes(answer)) return [];

  // "All of the above" must stay last, and "A and B" holds every option in its place.
  const style = "multiple_choice";
  const last = options.filter((option) => POINTS_TO_OTHERS.test(option));
  if (last.some((option) => NAMES_LETTERS.test(option))) return [{ style, question, answer, options }];
  const others = options.filter((option) => !last.includes(option));
  const arranged = last.includes(answer) ? shuffled(others, dealer.random) : dealer.arrange(style, others, answer);
  return [{ style, question, answer, options: [...arranged, ...last] }];
}
