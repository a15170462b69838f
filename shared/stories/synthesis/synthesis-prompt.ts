import { z } from "zod";
import type { Prompt } from "../../models/ask-model.ts";
import type { Source } from "./sources.ts";

// It has no example, which a model could hand back as news.
const INSTRUCTIONS =
  `Numbered reports of one event follow, most trusted first. In their language, write "lines": a neutral \
headline in sentence case, then two or three sentences of at most 20 words. Take each line from one report, and give its \
number as "n". Keep to its words, figures and hedges. Add nothing.`;

const answerSchema = z.object({
  lines: z.array(z.object({ text: z.string().min(1).max(400), n: z.int() })).min(2).max(6),
});

export type Answer = z.infer<typeof answerSchema>;

export function synthesisPrompt(sources: Source[]): Prompt<Answer> {
  return {
    name: "synthesis",
    instructions: INSTRUCTIONS,
    // One to a line, so that no report can pass for another.
    input: sources.map(({ text }, index) => `${index + 1}. ${text.replace("\n", " | ")}`).join("\n"),
    schema: answerSchema,
    maxOutputTokens: 400,
  };
}
