import { z } from "zod";
import { type ModelJobKind, modelJobs } from "../../models/model-jobs.ts";
import { dataOf } from "../../platform/database.ts";
import { FactloomError } from "../../platform/errors.ts";
import { excerptOf } from "./excerpt.ts";
import { extractionPrompt } from "./extraction-prompt.ts";
import { judgeExtraction, type QuotedClaim } from "./judge-extraction.ts";
import { ARTICLES_READ, CHARACTERS_READ, storyTextSchema } from "./story-text.ts";

const payloadSchema = z.object({ workspaceId: z.string().nullable(), storyId: z.string() });

/** One story to a call, so that nothing in one can reach the facts of another. */
export const READ_STORY: ModelJobKind<z.infer<typeof payloadSchema>> = {
  name: "read_story",
  task: "extraction",
  payload: payloadSchema,
  batchSize: 1,
};

/** Has a model state the facts of a story, unless it has read all that the story has to tell. */
export const readStories = modelJobs(READ_STORY, async ({ db, budget }, [job], ask) => {
  const { lease, payload } = job!;
  const story = storyTextSchema.nullable().parse(
    await dataOf(
      db.rpc("read_story", { story_id: payload.storyId, max_articles: ARTICLES_READ, max_length: CHARACTERS_READ }),
    ),
  );
  const excerpt = story && budget.spend(() => excerptOf(story));

  let claims: QuotedClaim[] = [];
  if (story && excerpt) {
    const reply = await ask(extractionPrompt(story, excerpt.sentences)).catch(unlessRefused);
    if (reply) claims = budget.spend(() => judgeExtraction(reply.answer, story, excerpt.sentences));
  }
  const counts = await dataOf(
    db.rpc("commit_story_reading", { lease, claims, last_article_id: story?.lastArticleId, details: excerpt?.details }),
  );
  return { ...z.record(z.string(), z.number()).parse(counts), [excerpt ? "storiesRead" : "storiesWithoutNews"]: 1 };
});

/** Asking again would buy the same refusal, and the story has its facts by rule. */
function unlessRefused(error: unknown): null {
  if (error instanceof FactloomError && error.code === "model_refused") return null;
  throw error;
}
