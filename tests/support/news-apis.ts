import { serveSite } from "./network.ts";

export const KEY = "k3y-of-the-test";

const json = (body, status = 200) => Response.json(body, { status });

/** How each news API is called and how it answers, as its documentation has it. */
export const NEWS_APIS = {
  newsapi: {
    path: "/v2/top-headlines",
    categories: "business entertainment general health science sports technology",
    read: ({ headers }, query) => ({ key: headers.get("x-api-key"), category: query.get("category") }),
    answer: (articles) => json({ status: "ok", totalResults: 9999, articles }),
    article: ({ url, title, summary }) => ({
      source: { id: null, name: "The Paper" },
      author: "",
      title: `${title} - The Paper`,
      description: summary,
      url,
      publishedAt: "2026-10-13T05:33:00Z",
      content: `${summary} It was then that the… [+4500 chars]`,
    }),
    bad_key: () => json({ status: "error", code: "apiKeyInvalid", message: `${KEY} is invalid` }, 401),
    quota_spent: () =>
      json({ status: "error", code: "rateLimited", message: "Limited to 100 requests over a 24 hour period" }, 429),
    rate_limited: () => json({ status: "error", code: "rateLimited", message: "Back off for a while" }, 429),
  },
  gnews: {
    path: "/api/v4/top-headlines",
    categories: "business entertainment general health nation science sports technology world",
    read: ({ headers }, query) => ({ key: headers.get("x-api-key"), category: query.get("category") }),
    answer: (articles) =>
      json({ totalArticles: 9999, information: { realTimeArticles: { message: "Delayed" } }, articles }),
    article: ({ url, title, summary }) => ({
      title,
      description: null,
      content: `${summary} It was th... [1419 chars]`,
      url,
      publishedAt: "2026-10-13T05:33:00Z",
      source: { name: "The Paper", url: "https://one.example" },
    }),
    bad_key: () => json({ errors: ["The key is invalid"] }, 401),
    quota_spent: () => json({ errors: ["You have reached your daily limit"] }, 403),
    rate_limited: () => json({ errors: ["Too many requests"] }, 429),
  },
  thenewsapi: {
    path: "/v1/news/top",
    categories: "business entertainment food general health politics science sports tech travel",
    read: (_, query) => ({ key: query.get("api_token"), category: query.get("categories") }),
    answer: (data) => json({ meta: { found: 9999, returned: data.length, limit: 3, page: 1 }, data }),
    article: ({ url, title, summary }) => ({
      uuid: "1",
      title,
      description: summary,
      snippet: `${summary.slice(0, 60)}...`,
      url,
      language: "en",
      published_at: "2026-10-13T05:33:00.000000Z",
      source: "one.example",
      categories: ["general", "travel"],
    }),
    bad_key: () => json({ error: { code: "invalid_api_token", message: "" } }, 401),
    quota_spent: () => json({ error: { code: "usage_limit_reached", message: "" } }, 402),
    rate_limited: () => json({ error: { code: "rate_limit_reached", message: "" } }, 429),
  },
};

/** Serves one news API on loopback. `respond` gets the category, once the key has been checked. */
export function serveNewsApi(name, respond) {
  const api = NEWS_APIS[name];
  const asked = [];
  const site = serveSite({
    [api.path](request) {
      const { key, category } = api.read(request, new URL(request.url).searchParams);
      asked.push(category);
      return key === KEY ? respond(category) : api.bad_key();
    },
  });
  const variable = name.toUpperCase();
  return { ...site, asked, secrets: { [`${variable}_API_KEY`]: KEY, [`${variable}_BASE_URL`]: site.url() } };
}
