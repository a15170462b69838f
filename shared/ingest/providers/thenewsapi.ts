import { z } from "zod";
import { type Provider, text } from "./provider.ts";

// Its snippet is 60 characters, never a sentence, and its categories describe the site, not the article.
const articleSchema = z.object({ title: text, description: text, url: text, published_at: text, language: text })
  .transform(({ published_at, ...fields }) => ({ ...fields, publishedAt: published_at }));

export const THENEWSAPI: Provider = {
  name: "thenewsapi",
  keySecret: "THENEWSAPI_API_KEY",
  baseUrlSecret: "THENEWSAPI_BASE_URL",
  baseUrl: "https://api.thenewsapi.com",
  secondsBetweenRequests: 0,
  // With no limit, it sends as many as the plan allows.
  request: ({ category, country, language }, key) => ({
    path: "/v1/news/top",
    parameters: { categories: category, locale: country, language, api_token: key },
  }),
  answerSchema: z.object({ data: z.array(articleSchema.nullable().catch(null)) }).transform(({ data }) => data),
  // 403 is a key whose plan lacks the endpoint.
  refusalOf: (status) => ({ 401: "bad_key", 402: "quota_spent", 403: "bad_key", 429: "rate_limited" } as const)[status],
};
