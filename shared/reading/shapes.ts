// What the reading functions give.

import { z } from "zod";

const methodSchema = z.enum(["rule", "model"]);
const fieldsSchema = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));

export const articleCardSchema = z.object({
  id: z.int(),
  title: z.string(),
  snippet: z.string(),
  url: z.string().nullable(),
  publisher: z.string(),
  publishedAt: z.string(),
  iconUrl: z.string().nullable().describe("The icon of the source that brought it first."),
  storyId: z.uuid().nullable().describe("Null until a worker has placed it."),
});

export const storySchema = z.object({
  id: z.uuid(),
  title: z.string(),
  summary: z.string(),
  url: z.string().nullable().describe("Its best article's."),
  method: methodSchema.describe("What wrote the title and summary. By rule they are its best article's."),
  citations: z.array(z.object({
    part: z.enum(["title", "summary"]),
    text: z.string(),
    articles: z.array(articleCardSchema.pick({ id: true, publisher: true, url: true })),
  })).describe("Of a model's title and of each sentence of its summary, in order. Empty by rule."),
  topic: z.string().nullable().describe("A slug. Null if `category`, the label that its articles gave, led to none."),
  category: z.string().nullable(),
  language: z.string(),
  publishers: z.array(z.string()),
  articleCount: z.int(),
  firstPublishedAt: z.string(),
  lastPublishedAt: z.string(),
  confidence: z.number().describe("Out of 100: the sum of its parts."),
  confidenceParts: z.object({ sources: z.number(), tier: z.number(), agreement: z.number(), recency: z.number() }),
});

export const evidenceSchema = articleCardSchema.pick({ title: true, url: true, publisher: true })
  .extend({ articleId: z.int(), quote: z.string(), start: z.int(), end: z.int() });

export const namedFactSchema = z.object({ id: z.uuid(), statement: z.string() });

export const factSchema = namedFactSchema.extend({
  subject: z.string().nullable().describe("Whom or what it is about. Null for a sentence that was chosen by rule."),
  fields: fieldsSchema.describe("By its topic's schema or, for a file's cell, by column."),
  topic: z.string().nullable(),
  language: z.string(),
  storyId: z.uuid().nullable(),
  sourceType: z.enum(["news_extraction", "file_seed", "evergreen", "ai_super_fact"]),
  method: methodSchema.describe("What wrote it."),
  checkedBy: z.enum(["verbatim", "grounding", "model_with_evidence", "model_only", "editor"])
    .describe("What validated it. A fact that is model_only has no evidence: it rests on a model's knowledge."),
  createdAt: z.string(),
  evidence: z.array(evidenceSchema),
  cells: z.object({ file: z.string(), sheet: z.string().nullable(), row: z.int(), values: fieldsSchema }).nullable()
    .describe("Where in a team's file it comes from."),
  followsFrom: z.array(namedFactSchema).describe("The facts that a super fact joins."),
});

export const wholeStorySchema = storySchema.extend({
  articles: z.array(articleCardSchema.extend({ tier: z.enum(["wire", "tier1", "tier2", "tier3"]) })),
  facts: z.array(factSchema),
});

const changeHeading = z.object({ id: z.uuid(), at: z.string() });

export const changeSchema = z.union([
  changeHeading.extend({ type: z.enum(["story.new", "story.updated"]), story: storySchema }),
  changeHeading.extend({ type: z.enum(["fact.new", "fact.updated"]), fact: factSchema }),
  changeHeading.extend({ type: z.enum(["story.merged", "fact.merged"]), mergedInto: z.uuid().nullable() }),
  changeHeading.extend({ type: z.enum(["story.removed", "fact.retracted"]) }),
]);

export type Article = z.infer<typeof articleCardSchema>;
export type Story = z.infer<typeof storySchema>;
export type Evidence = z.infer<typeof evidenceSchema>;
export type Fact = z.infer<typeof factSchema>;
export type WholeStory = z.infer<typeof wholeStorySchema>;
export type Change = z.infer<typeof changeSchema>;
