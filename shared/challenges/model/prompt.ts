import { z } from "zod";
import type { Prompt } from "../../models/ask-model.ts";
import type { SourceFact } from "../source-fact.ts";

/** About twice what a fact's six challenges take. */
const OUTPUT_TOKENS_PER_FACT = 400;

// The keys are short because every one is paid for at the price of output.
const proposalSchema = z.object({
  n: z.number(),
  grim: z.boolean(),
  mc: z.object({ q: z.string(), a: z.string(), wrong: z.array(z.string()) }).nullable(),
  swap: z.object({ from: z.string(), to: z.string() }).nullable(),
  gap: z.string().nullable(),
  direct: z.object({ q: z.string(), a: z.string(), also: z.array(z.string()) }).nullable(),
  clue: z.object({ q: z.string(), a: z.string(), also: z.array(z.string()) }).nullable(),
  open: z.object({ q: z.string(), terms: z.array(z.string()) }).nullable(),
});

export type Proposal = z.infer<typeof proposalSchema>;

const INSTRUCTIONS = `Write quiz challenges for each numbered fact, in the fact's language, using only what it says.
Each question must make sense alone, have one right answer, and not contain or hint at that answer. Never say today, recently, this week or the like: a date is added for you. Copy each answer from the fact, in at most five words.
grim: true if the fact is about a death, violence or a disaster.
mc: a question, its answer, and 5 wrong answers of the same kind and form, some longer and some shorter, and for numbers some above and some below. None may be true, even in part.
swap: a detail copied from the fact, and a plausible replacement that makes the fact false.
gap: a name or key term copied from the fact, to be blanked out.
direct: a question on another detail, its answer, and other ways to write that answer.
clue: a description that fits only one person, place or thing named in the fact, asking for its name.
open: a what, why or how question to answer in a sentence, and 2 or 3 words from the fact that a right answer needs and the question lacks.
Give null for any that the fact cannot support well.`;

export function challengePrompt(facts: SourceFact[]): Prompt<{ facts: Proposal[] }> {
  return {
    name: "challenges",
    instructions: INSTRUCTIONS,
    input: facts.map(({ statement, heading, subject }, place) => ({
      n: place + 1,
      about: heading ?? subject,
      fact: statement,
    })),
    schema: z.object({ facts: z.array(proposalSchema) }),
    maxOutputTokens: OUTPUT_TOKENS_PER_FACT * (facts.length + 1),
  };
}
