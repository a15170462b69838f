// What the reading functions give.

export interface Story {
  id: string;
  title: string;
  summary: string;
  /** A slug. Null if `category`, the label that its articles gave, led to none. */
  topic: string | null;
  category: string | null;
  language: string;
  publishers: string[];
  articleCount: number;
  firstPublishedAt: string;
  lastPublishedAt: string;
  /** Out of 100: the sum of its parts. */
  confidence: number;
  confidenceParts: { sources: number; tier: number; agreement: number; recency: number };
}

export interface Article {
  id: number;
  title: string;
  snippet: string;
  url: string | null;
  publisher: string;
  publishedAt: string;
  /** The icon of the source that brought it first. */
  iconUrl: string | null;
  /** Null until a worker has placed it. */
  storyId: string | null;
}

export interface Evidence extends Pick<Article, "title" | "url" | "publisher"> {
  articleId: number;
  quote: string;
  start: number;
  end: number;
}

export interface Fact {
  id: string;
  statement: string;
  /** Whom or what it is about. Null for a sentence that was chosen by rule. */
  subject: string | null;
  /** By its topic's schema or, for a file's cell, by column. */
  fields: Record<string, string | number | boolean>;
  topic: string | null;
  language: string;
  storyId: string | null;
  sourceType: "news_extraction" | "file_seed" | "evergreen" | "ai_super_fact";
  /** What wrote it. */
  method: "rule" | "model";
  /** What validated it. A fact that is "model_only" has no evidence: it rests on a model's knowledge. */
  checkedBy: "verbatim" | "grounding" | "model_with_evidence" | "model_only" | "editor";
  createdAt: string;
  evidence: Evidence[];
  /** Where in a team's file it comes from. */
  cells: { file: string; sheet: string | null; row: number; values: Fact["fields"] } | null;
  /** The facts that a super fact joins. */
  followsFrom: Pick<Fact, "id" | "statement">[];
}

export interface WholeStory extends Story {
  articles: (Article & { tier: "wire" | "tier1" | "tier2" | "tier3" })[];
  facts: Fact[];
}

export type Change =
  & { id: string; at: string }
  & (
    | { type: "story.new" | "story.updated"; story: Story }
    | { type: "fact.new" | "fact.updated"; fact: Fact }
    | { type: "story.merged" | "fact.merged"; mergedInto: string | null }
    | { type: "story.removed" | "fact.retracted" }
  );
