import { z } from "zod";
import { answerOf, type Db } from "../platform/database.ts";
import { type Chain, type Grade, type Quiz, STYLES } from "./shapes.ts";

export const quizOptionsSchema = z.object({
  seed: z.string().optional().describe("Any text. Everyone who gives it on one day, in UTC, gets the same quiz."),
  asOf: z.string().optional().describe("Draws on what was public at this time, in place of the last midnight."),
  topic: z.string().optional().describe("With its subcategories."),
  language: z.string().optional(),
  days: z.int().optional().describe("Only news, or seeded facts, of the last so many days."),
  styles: z.array(z.enum(STYLES)).optional(),
  dataset: z.int().optional().describe("Only the rows of one seeded sheet."),
  workspace: z.uuid().optional().describe("Its own facts, and the shared stories that its sources have carried."),
  includeSensitive: z.boolean().optional().describe("Whether to ask about deaths and disasters too."),
  limit: z.int().optional().describe("At most 100."),
});

export type QuizOptions = z.infer<typeof quizOptionsSchema>;

export interface Quizzes {
  /** Questions without their answers, one at most from each story or entry. */
  getQuiz(options?: QuizOptions): Promise<Quiz>;
  /** Takes an option's text, or what was typed. Null if the challenge is unknown or has been withdrawn. */
  gradeAnswer(challengeId: string, answer: string): Promise<Grade | null>;
  /** From a challenge and its answer back to the sources. For those who may grade. */
  getChain(challengeId: string): Promise<Chain | null>;
}

export function createQuizzes(db: Pick<Db, "rpc">): Quizzes {
  return {
    getQuiz: ({ asOf, includeSensitive, limit, ...rest } = {}) =>
      answerOf(db.rpc("get_quiz", { ...rest, as_of: asOf, include_sensitive: includeSensitive, max_count: limit })),
    gradeAnswer: (challenge_id, answer) => answerOf(db.rpc("grade_answer", { challenge_id, answer })),
    getChain: (challenge_id) => answerOf(db.rpc("get_challenge_chain", { challenge_id })),
  };
}
