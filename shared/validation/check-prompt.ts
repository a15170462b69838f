import { z } from "zod";
import type { Prompt } from "../models/ask-model.ts";
import { FactloomError } from "../platform/errors.ts";

const INSTRUCTIONS = `Judge each numbered claim strictly.
With evidence, use nothing else: true only if the evidence states or entails all of the claim, with the same who, what, \
when, how many and how certain, and one side's word is not told as fact; false if it conflicts; otherwise unknown.
With no evidence: true only if you are sure that it is well established and still so; false if it is wrong; otherwise unknown.
Put each number in exactly one list.`;

const numbers = z.array(z.int());
const verdictsSchema = z.object({ true: numbers, false: numbers, unknown: numbers });

type Verdicts = z.infer<typeof verdictsSchema>;

export function checkPrompt(
  claims: { statement: string; evidence: string | null }[],
): Prompt<Verdicts> {
  // With its line breaks gone, no text can pass for another claim's evidence.
  const oneLine = (text: string) => text.replace(/\s+/g, " ");
  return {
    name: "fact_verdicts",
    instructions: INSTRUCTIONS,
    input: claims.map(({ statement, evidence }, index) =>
      `${index + 1}. ${oneLine(statement)}\n${evidence === null ? "No evidence." : `Evidence: ${oneLine(evidence)}`}`
    ).join("\n"),
    schema: verdictsSchema,
    maxOutputTokens: 100 + 5 * claims.length,
  };
}

/** The verdict on each claim, in order. One that is in two lists is unknown. */
export function verdictsOf(answer: Verdicts, count: number): (keyof Verdicts)[] {
  return Array.from({ length: count }, (_, index) => {
    const [verdict, other] = verdictsSchema.keyof().options.filter((name) => answer[name].includes(index + 1));
    if (!verdict) throw new FactloomError("model_bad_answer", `The model left claim ${index + 1} unjudged.`);
    return other ? "unknown" : verdict;
  });
}
