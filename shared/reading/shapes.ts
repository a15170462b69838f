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
  topic: string | null;
  storyId: string | null;
  method: "rule" | "model";
  evidence: Evidence[];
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
