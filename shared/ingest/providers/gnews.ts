import { z } from "zod";
import { type Provider, text } from "./provider.ts";

const articleSchema = z.object({
  title: text,
  description: text,
  content: text,
  url: text,
  publishedAt: text,
  lang: text,
})
  .transform(({ lang, ...fields }) => ({ ...fields, language: lang }));

export const GNEWS: Provider = {
  name: "gnews",
  keySecret: "GNEWS_API_KEY",
  baseUrlSecret: "GNEWS_BASE_URL",
  baseUrl: "https://gnews.io",
  // The free plan allows one request a second.
  secondsBetweenRequests: 1.1,
  request: ({ category, country, language }, key) => ({
    path: "/api/v4/top-headlines",
    parameters: { category, country, lang: language, max: "100", nullable: "description,content,image" },
    headers: { "x-api-key": key },
  }),
  answerSchema: z.object({ articles: z.array(articleSchema.nullable().catch(null)) }).transform(({ articles }) =>
    articles
  ),
  refusalOf: (status) => ({ 401: "bad_key", 403: "quota_spent", 429: "rate_limited" } as const)[status],
};
