import { z } from "zod";
import type { ReviewedFact } from "../shared/facts/review.ts";
import type { Article, Fact, Story } from "../shared/reading/shapes.ts";
import { counted } from "./output.ts";

export const MAX_LISTED = 100_000;
const PUBLISHERS_SHOWN = 6;

/** Postgres writes times in its own way. */
export const isoTime = z.string().transform((text) => new Date(text).toISOString());

/** Follows the cursor until it has enough. */
export async function collectPages<Item>(
  limit: number,
  readPage: (paging: { cursor?: string | null; limit: number }) => Promise<[items: Item[], cursor: string | null]>,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | null | undefined = undefined;
  while (cursor !== null && items.length < limit) {
    const [page, next] = await readPage({ cursor, limit: limit - items.length });
    items.push(...page);
    cursor = next;
  }
  return items;
}

export function describeStory({ title, topic, category, confidence, articleCount, publishers }: Story): string[] {
  const filing = topic ?? (category ? `no topic for "${category}"` : "no topic");
  const others = publishers.length > PUBLISHERS_SHOWN ? ` and ${publishers.length - PUBLISHERS_SHOWN} more` : "";
  const from = `${counted(articleCount, "article")} from ${publishers.slice(0, PUBLISHERS_SHOWN).join(", ")}${others}`;
  return [title, `  ${filing} · confidence ${Math.round(confidence)} · ${from}`];
}

export function describeArticle({ title, publishedAt, url, publisher }: Article): string[] {
  return [title, `  ${new Date(publishedAt).toISOString().slice(0, 16)}Z  ${url ?? publisher}`];
}

/** A fact chosen by rule is its own quote, which is then shown once. */
export function describeFact({ statement, evidence, cells, followsFrom, checkedBy }: Fact | ReviewedFact): string[] {
  const isQuote = evidence.some(({ quote }) => quote === statement);
  return [
    isQuote ? `“${statement}”` : statement,
    ...[
      ...evidence.map(({ quote, url, publisher }) =>
        `${quote === statement ? "" : `“${quote.replaceAll("\n", " ")}” `}${url ?? publisher}`
      ),
      ...cells ? [[cells.file, cells.sheet, `row ${cells.row}`].filter(Boolean).join(", ")] : [],
      ...followsFrom.map((premise) => `from: ${premise.statement}`),
      ...checkedBy === "model_only" ? ["No evidence: checked only by a model."] : [],
    ].map((line) => `  ${line}`),
  ];
}
