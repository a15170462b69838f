import type { Db } from "../platform/database.ts";
import type { FactFilter } from "../reading/facts.ts";
import { cleanLine } from "../text/plain-text.ts";
import { type ReviewedFact, reviewFacts, type Standing } from "./review.ts";

/** Every fact of these standings, a page at a time. */
export async function* allFacts(db: Db, standings: readonly Standing[], filter: FactFilter = {}) {
  for (const standing of standings) {
    let cursor: string | null | undefined;
    while (cursor !== null) {
      const page = await reviewFacts(db, standing, { ...filter, cursor, limit: 1000 });
      cursor = page.cursor;
      if (page.facts.length > 0) yield page.facts;
    }
  }
}

const CSV_COLUMNS: Record<string, (fact: ReviewedFact) => unknown> = {
  id: (fact) => fact.id,
  statement: (fact) => fact.statement,
  subject: (fact) => fact.subject,
  fields: (fact) => JSON.stringify(fact.fields),
  topic: (fact) => fact.topic,
  language: (fact) => fact.language,
  status: (fact) => fact.status,
  reason: (fact) => fact.reason,
  is_published: (fact) => fact.isPublished,
  source_type: (fact) => fact.sourceType,
  method: (fact) => fact.method,
  checked_by: (fact) => fact.checkedBy,
  created_at: (fact) => fact.createdAt,
  story_id: (fact) => fact.storyId,
  quote: ({ evidence }) => evidence[0]?.quote,
  url: ({ evidence }) => evidence[0]?.url,
  publishers: ({ evidence }) => [...new Set(evidence.map(({ publisher }) => publisher))].join("; "),
  file: ({ cells }) => cells?.file,
  sheet: ({ cells }) => cells?.sheet,
  row: ({ cells }) => cells?.row,
  follows_from: ({ followsFrom }) => followsFrom.map(({ id }) => id).join("; "),
};

export const CSV_HEADER = Object.keys(CSV_COLUMNS);

/** One line, which has room for only the first quote. */
export function csvRowOf(fact: ReviewedFact): unknown[] {
  return Object.values(CSV_COLUMNS).map((cellOf) => cellOf(fact))
    .map((cell) => typeof cell === "string" ? cleanLine(cell) : cell);
}
