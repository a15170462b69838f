import { z } from "zod";
import { type Provider, type ProviderItem, text } from "./provider.ts";

const articleSchema = z.object({
  source: z.object({ name: text }).catch({ name: "" }),
  title: text,
  description: text,
  content: text,
  url: text,
  publishedAt: text,
});

const errorSchema = z.object({ code: text, message: text }).catch({ code: "", message: "" });

export const NEWSAPI: Provider = {
  name: "newsapi",
  keySecret: "NEWSAPI_API_KEY",
  baseUrlSecret: "NEWSAPI_BASE_URL",
  baseUrl: "https://newsapi.org",
  secondsBetweenRequests: 0,
  // This endpoint takes no language, and has answered with nothing when sent one.
  request: ({ category, country }, key) => ({
    path: "/v2/top-headlines",
    parameters: { category, country, pageSize: "100" },
    headers: { "x-api-key": key },
  }),
  answerSchema: z.object({ articles: z.array(articleSchema.transform(toItem).catch(null)) }).transform(({ articles }) =>
    articles
  ),
  refusalOf(status, body) {
    if (status === 401) return "bad_key";
    if (status !== 429) return undefined;
    // A spent free quota has the code of a rate limit. Only the message, which speaks of hours, tells them apart.
    const { code, message } = errorSchema.parse(body);
    return code === "apiKeyExhausted" || /\bhours?\b|\bdaily\b/i.test(message) ? "quota_spent" : "rate_limited";
  },
};

function toItem({ source, title, ...fields }: z.infer<typeof articleSchema>): ProviderItem | null {
  if (title === "[Removed]") return null;
  const suffix = ` - ${source.name}`;
  return {
    ...fields,
    title: title.toLowerCase().endsWith(suffix.toLowerCase()) ? title.slice(0, -suffix.length) : title,
  };
}
