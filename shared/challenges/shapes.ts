// What the quiz functions give.

import { z } from "zod";
import { factSchema } from "../reading/shapes.ts";

export const STYLES = [
  "multiple_choice",
  "true_false",
  "fill_the_gap",
  "direct_question",
  "reverse_lookup",
  "free_text",
] as const;

const questionSchema = z.object({
  id: z.uuid(),
  style: z.enum(STYLES),
  question: z.string(),
  options: z.array(z.string()).nullable().describe("Null when the answer is typed."),
  topic: z.string().nullable(),
  language: z.string(),
});

export const quizSchema = z.object({
  asOf: z.string().describe("With the same seed and filters, this gives the same quiz on a later day."),
  questions: z.array(questionSchema),
});

export const gradeSchema = z.object({
  isCorrect: z.boolean(),
  correctAnswer: z.string(),
  explanation: z.string().describe("The fact that the question was made from."),
  factId: z.uuid(),
  source: z.object({ quote: z.string(), title: z.string(), url: z.string().nullable(), publisher: z.string() })
    .nullable().describe("Null for a fact that no article supports, such as a spreadsheet's."),
});

export const challengeSchema = questionSchema.extend({
  correctAnswer: z.string(),
  acceptedAnswers: z.array(z.string()),
  keyTerms: z.array(z.string()),
  method: z.enum(["rule", "model", "written"]),
  factId: z.uuid(),
  explanation: z.string(),
  isPublished: z.boolean(),
  isSensitive: z.boolean().describe("About a death, violence or a disaster."),
  createdAt: z.string(),
});

export const chainSchema = z.object({
  challenge: challengeSchema,
  fact: factSchema.nullable().describe("Its evidence has each quote and article. Null while it is a draft."),
  sources: z.array(
    z.object({
      articleId: z.int(),
      id: z.string(),
      name: z.string(),
      tier: z.string(),
      siteUrl: z.string().nullable(),
    }),
  ).describe("The source that brought each of those articles."),
  entry: z.object({
    name: z.string(),
    file: z.string().nullable(),
    sheet: z.string().nullable(),
    row: z.int().nullable(),
  })
    .nullable().describe("For a seeded fact. Only operators and the service role are told its file, sheet and row."),
});

export type Style = typeof STYLES[number];
export type Question = z.infer<typeof questionSchema>;
export type Quiz = z.infer<typeof quizSchema>;
export type Grade = z.infer<typeof gradeSchema>;
export type Challenge = z.infer<typeof challengeSchema>;
export type Chain = z.infer<typeof chainSchema>;
