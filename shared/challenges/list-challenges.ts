import { z } from "zod";
import { answerOf, type Db } from "../platform/database.ts";
import { type Challenge, STYLES } from "./shapes.ts";

const PAGE_SIZE = 1000;

export const challengeFilterSchema = z.object({
  topic: z.string().optional().describe("With its subcategories."),
  style: z.enum(STYLES).optional(),
  dataset: z.int().optional().describe("Only those of one seeded sheet."),
  workspace: z.uuid().optional().describe("Without one, only what is shared."),
  drafts: z.boolean().optional().describe("Whether to include those of facts that are not published."),
});

export type ChallengeFilter = z.infer<typeof challengeFilterSchema>;

/** Up to 1,000 challenges with their answers, the newest first. For operators. */
export function listChallengePage(
  db: Pick<Db, "rpc">,
  { cursor, limit, ...filter }: ChallengeFilter & { cursor?: string | null; limit?: number } = {},
): Promise<{ challenges: Challenge[]; cursor: string | null }> {
  return answerOf(db.rpc("list_challenges", { ...filter, cursor: cursor ?? undefined, max_count: limit }));
}

/** Every page of them. */
export async function* listChallenges(
  db: Pick<Db, "rpc">,
  filter: ChallengeFilter = {},
  limit = PAGE_SIZE,
): AsyncGenerator<Challenge[]> {
  let cursor: string | null | undefined;
  while (cursor !== null) {
    const page = await listChallengePage(db, { ...filter, cursor, limit });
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
