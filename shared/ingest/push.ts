import { z } from "zod";
import { dataOf, type Db } from "../platform/database.ts";
import { describeIssues, FactloomError } from "../platform/errors.ts";
import { parseDate } from "../text/dates.ts";
import { languageOf, primaryLanguage } from "../text/language.ts";
import { cleanLink, linkKey } from "../text/links.ts";
import { cleanLine, cleanParagraphs } from "../text/plain-text.ts";
import {
  cleanCategories,
  headlineOf,
  type IncomingArticle,
  type Outcome,
  outcomeSchema,
  publisherOf,
} from "./article.ts";
import { MAX_SUMMARY_LENGTH, MAX_TITLE_LENGTH } from "./limits.ts";

export const ARTICLES_PER_CALL = 1000;

const text = z.string({ error: ({ input }) => input == null ? "is missing" : "must be text" });

/** Text that must be readable as something else. */
const readAs = <Value>(read: (text: string) => Value | null, expected: string) =>
  text.transform((input, context) => {
    const value = read(input);
    if (value === null) context.addIssue(`"${cleanLine(input).slice(0, 80)}" is not ${expected}`);
    return value ?? z.NEVER;
  });

/** Exporters write a missing value as null or as empty text. */
const optional = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => value === null || value === "" ? undefined : value, schema.optional());

const pushedSchema = z.object({
  url: readAs(cleanLink, "an http or https URL"),
  title: text.overwrite(cleanLine).max(MAX_TITLE_LENGTH),
  summary: optional(text.overwrite(cleanParagraphs).max(MAX_SUMMARY_LENGTH)),
  publisher: optional(text.overwrite(cleanLine).max(200)),
  provider: optional(text.overwrite(cleanLine).max(100)),
  publishedAt: optional(readAs(parseDate, "a date such as 2027-01-31T09:30:00Z")),
  language: optional(readAs(primaryLanguage, "a language tag such as en")),
  categories: optional(
    z.union([z.array(z.string()), z.string().transform((label) => [label])], "must be a list of text"),
  ),
}, "must be an object with a url and a title");

export type PushResult = { outcome: Outcome } | { outcome: "skipped"; reason: string };

/** Stores articles for a wire source, with a result for each item. Of two with one link, the later is a correction. */
export async function pushArticles(db: Db, source: string, items: unknown[]): Promise<PushResult[]> {
  const latest = new Map<string, { index: number; article: IncomingArticle }>();
  const results = items.map((item, index): PushResult => {
    const article = readPushed(item);
    if ("reason" in article) return { outcome: "skipped", ...article };
    latest.set(article.identity, { index, article });
    return { outcome: "duplicate" };
  });

  const distinct = [...latest.values()];
  for (let start = 0; start < distinct.length; start += ARTICLES_PER_CALL) {
    const batch = distinct.slice(start, start + ARTICLES_PER_CALL);
    const stored = await dataOf(db.rpc("push_articles", { source, items: batch.map(({ article }) => article) }));
    if (stored === null) {
      throw new FactloomError("ingestion_paused", "Ingestion is paused, because the database is near size_ceiling_mb.");
    }
    const outcomes = z.array(outcomeSchema).length(batch.length).parse(stored);
    batch.forEach(({ index }, place) => results[index] = { outcome: outcomes[place]! });
  }
  return results;
}

/** An article from its plain fields, or the reason why they make none. */
export function readPushed(item: unknown): IncomingArticle | { reason: string } {
  const { data: pushed, error } = pushedSchema.safeParse(item);
  if (error) return { reason: describeIssues(error).join("; ") };
  const title = headlineOf(pushed.title, pushed.summary ?? "");
  if (!title) return { reason: "title: is empty" };
  return {
    identity: linkKey(pushed.url),
    url: pushed.url,
    title,
    summary: pushed.summary ?? "",
    publisher: pushed.publisher || publisherOf(pushed.url),
    provider: pushed.provider,
    language: pushed.language ?? languageOf(`${pushed.title} ${pushed.summary ?? ""}`),
    categories: cleanCategories(pushed.categories ?? []),
    publishedAt: pushed.publishedAt?.toISOString() ?? null,
  };
}
