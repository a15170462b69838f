// What the quiz functions give.
import type { Fact } from "../reading/shapes.ts";

export const STYLES = [
  "multiple_choice",
  "true_false",
  "fill_the_gap",
  "direct_question",
  "reverse_lookup",
  "free_text",
] as const;

export type Style = typeof STYLES[number];

export interface Question {
  id: string;
  style: Style;
  question: string;
  /** Null when the answer is typed. */
  options: string[] | null;
  topic: string | null;
  language: string;
}

export interface Quiz {
  /** With the same seed and filters, this gives the same quiz on a later day. */
  asOf: string;
  questions: Question[];
}

export interface Grade {
  isCorrect: boolean;
  correctAnswer: string;
  /** The fact that the question was made from. */
  explanation: string;
  factId: string;
  /** Null for a fact that no article supports, such as a spreadsheet's. */
  source: { quote: string; title: string; url: string | null; publisher: string } | null;
}

export interface Challenge extends Question {
  correctAnswer: string;
  acceptedAnswers: string[];
  keyTerms: string[];
  method: "rule" | "model" | "written";
  factId: string;
  explanation: string;
  isPublished: boolean;
  /** About a death or a disaster. */
  isSensitive: boolean;
  createdAt: string;
}

export interface Chain {
  challenge: Challenge;
  /** Its evidence has each quote and article. */
  fact: Fact;
  /** The source that brought each of those articles. */
  sources: { articleId: number; id: string; name: string; tier: string; siteUrl: string | null }[];
  /** For a seeded fact. Its file, sheet and row are null unless an operator or the service role asks. */
  entry: { name: string; file: string | null; sheet: string | null; row: number | null } | null;
}
