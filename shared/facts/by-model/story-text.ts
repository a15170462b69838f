import { z } from "zod";
import { factSchemaShape } from "../../validation/fact-schema.ts";

export const ARTICLES_READ = 8;
/** News puts its facts first. */
export const CHARACTERS_READ = 1500;

/** What read_story() gives. */
export const storyTextSchema = z.object({
  language: z.string(),
  schema: factSchemaShape,
  /** Hashes of the names and figures that earlier readings were shown. */
  details: z.array(z.number()),
  isFirstReading: z.boolean(),
  lastArticleId: z.number(),
  /** The best first. */
  articles: z.array(z.object({ id: z.number(), revision: z.number(), body: z.string(), isCut: z.boolean() })),
  /** What a model has stated or an editor has ruled on, the newest first. */
  known: z.array(z.object({ statement: z.string(), quotes: z.array(z.string()) })),
  /** The quotes of facts that an editor has retracted or reworded. */
  overruled: z.array(z.string()),
});

export type StoryText = z.infer<typeof storyTextSchema>;
