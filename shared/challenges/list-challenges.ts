import { dataOf, type Db } from "../platform/database.ts";
import type { Challenge, Style } from "./shapes.ts";

const PAGE_SIZE = 1000;

export interface ChallengeFilter {
  /** With its subcategories. */
  topic?: string;
  style?: Style;
  dataset?: number;
  /** Without one, only what is shared. */
  workspace?: string;
  /** Whether to include those of facts that are not published. */
  drafts?: boolean;
}

/** Every challenge with its answer, the newest first, a page at a time. For operators. */
export async function* listChallenges(
  db: Pick<Db, "rpc">,
  filter: ChallengeFilter = {},
  pageSize = PAGE_SIZE,
): AsyncGenerator<Challenge[]> {
  let cursor: string | null | undefined;
  while (cursor !== null) {
    const call = db.rpc("list_challenges", { ...filter, cursor, max_count: pageSize });
    const page = await dataOf(call) as unknown as { challenges: Challenge[]; cursor: string | null };
    yield page.challenges;
    cursor = page.cursor;
  }
}

/** A heading, and how to fill the cell under it, for each column of a spreadsheet. */
export const CHALLENGE_COLUMNS: Record<string, (challenge: Challenge) => unknown> = {
  id: ({ id }) => id,
  style: ({ style }) => style,
  question: ({ question }) => question,
  correct_answer: ({ correctAnswer }) => correctAnswer,
  ...Object.fromEntries(
    [1, 2, 3, 4].map((place) => [`option_${place}`, ({ options }: Challenge) => options?.[place - 1]]),
  ),
  more_options: ({ options }) => options?.slice(4).join("\n"),
  accepted_answers: ({ acceptedAnswers }) => acceptedAnswers.join("\n"),
  key_terms: ({ keyTerms }) => keyTerms.join("\n"),
  explanation: ({ explanation }) => explanation,
  topic: ({ topic }) => topic,
  language: ({ language }) => language,
  method: ({ method }) => method,
  fact_id: ({ factId }) => factId,
  is_published: ({ isPublished }) => isPublished,
  is_sensitive: ({ isSensitive }) => isSensitive,
  created_at: ({ createdAt }) => createdAt,
};
