import { dataOf, type Db } from "../platform/database.ts";
import type { Chain, Grade, Quiz, Style } from "./shapes.ts";

export interface QuizOptions {
  /** Any text. Everyone who gives it on one day, in UTC, gets the same quiz. */
  seed?: string;
  /** Draws on what was public at this time, in place of the last midnight. */
  asOf?: string;
  /** With its subcategories. */
  topic?: string;
  language?: string;
  /** Only news, or seeded facts, of the last so many days. */
  days?: number;
  styles?: Style[];
  /** Only the rows of one seeded sheet. */
  dataset?: number;
  workspace?: string;
  /** Whether to ask about deaths and disasters too. */
  includeSensitive?: boolean;
  /** At most 100. */
  limit?: number;
}

export interface Quizzes {
  /** Questions without their answers, one at most from each story or entry. */
  getQuiz(options?: QuizOptions): Promise<Quiz>;
  /** Takes an option's text, or what was typed. Null if the challenge is unknown or has been withdrawn. */
  gradeAnswer(challengeId: string, answer: string): Promise<Grade | null>;
  /** From a challenge and its answer back to the sources. For those who may grade. */
  getChain(challengeId: string): Promise<Chain | null>;
}

export function createQuizzes(db: Pick<Db, "rpc">): Quizzes {
  // The generated types know these answers only as JSON.
  const answerOf = <Answer>(call: Parameters<typeof dataOf<unknown>>[0]) => dataOf(call) as Promise<Answer>;

  return {
    getQuiz: ({ asOf, includeSensitive, limit, ...rest } = {}) =>
      answerOf(db.rpc("get_quiz", { ...rest, as_of: asOf, include_sensitive: includeSensitive, max_count: limit })),
    gradeAnswer: (challenge_id, answer) => answerOf(db.rpc("grade_answer", { challenge_id, answer })),
    getChain: (challenge_id) => answerOf(db.rpc("get_challenge_chain", { challenge_id })),
  };
}
