import { z } from "zod";
import { isBadAnswer } from "../../models/failures.ts";
import { type Ask, type ModelJobKind, modelJobs } from "../../models/model-jobs.ts";
import { dataOf } from "../../platform/database.ts";
import type { Platform } from "../../platform/platform.ts";
import { isNews } from "../../validation/grounding/details.ts";
import { type Judgement, judgeSynthesis } from "./judge-synthesis.ts";
import { ARTICLES_READ, CHARACTERS_READ, type Source, sourcesOf, storySchema } from "./sources.ts";
import { synthesisPrompt } from "./synthesis-prompt.ts";

const payloadSchema = z.object({ workspaceId: z.string().nullable() });

/** One story to a call, so that nothing in one can reach the summary of another. */
const SYNTHESISE_STORY: ModelJobKind<z.infer<typeof payloadSchema>> = {
  name: "synthesise_story",
  task: "synthesis",
  payload: payloadSchema,
  batchSize: 1,
};

/** Has a model write the headline and summary of the best waiting story, unless that has only been retold. */
export const synthesiseStories = modelJobs(SYNTHESISE_STORY, async (platform, [job], ask) => {
  const { db, budget } = platform;
  const { lease } = job!;
  const story = storySchema.nullable().parse(
    await dataOf(
      db.rpc("take_story_to_synthesise", { lease, max_articles: ARTICLES_READ, max_length: CHARACTERS_READ }),
    ),
  );
  const sources = story ? budget.spend(() => sourcesOf(story)) : [];
  const seen = story?.details && new Set(story.details);

  const attempt = story && sources.some(({ details }) => !seen || isNews(details, seen))
    ? {
      ...await write(platform, ask, sources, story.language),
      overruled: story.overruled,
      details: sources.flatMap(({ details }) => details.flatMap(({ figures, names }) => [...figures, ...names])),
    }
    : undefined;
  const counts = await dataOf(db.rpc("commit_synthesis", { lease, attempt }));
  return { ...z.record(z.string(), z.number()).parse(counts), synthesisJobs: 1 };
});

async function write({ budget }: Platform, ask: Ask, sources: Source[], language: string): Promise<Judgement> {
  try {
    const { answer } = await ask(synthesisPrompt(sources));
    return budget.spend(() => judgeSynthesis(answer, sources, language));
  } catch (error) {
    // It has been asked twice where that could help, and the story has a summary to fall back on.
    if (isBadAnswer(error)) return { outcome: error.code };
    throw error;
  }
}
