import { messageOf } from "../../platform/errors.ts";
import type { Download } from "../../platform/guarded-fetch.ts";
import type { Platform } from "../../platform/platform.ts";
import { parseDate } from "../../text/dates.ts";
import { plainText } from "../../text/html.ts";
import { clip } from "../../text/plain-text.ts";
import type { IncomingArticle } from "../article.ts";
import { MAX_SUMMARY_LENGTH, MAX_TITLE_LENGTH } from "../limits.ts";
import { secondsToRetry } from "../politeness.ts";
import { readPushed } from "../push.ts";
import type { Provider, ProviderItem, Query, Refusal } from "./provider.ts";
import { wholeText } from "./whole-text.ts";

const SECONDS_PER_DAY = 86_400;
const SECONDS_AFTER_FAILURE = 300;

/** The words are ours, since a provider's own may quote the key. */
const REFUSALS: Record<Refusal, { message: string; pauseSeconds(download: Download, now: Date): number }> = {
  bad_key: { message: "It refuses the key.", pauseSeconds: () => SECONDS_PER_DAY },
  quota_spent: {
    message: "The plan's quota is spent. Requests resume at midnight UTC.",
    pauseSeconds: (_, now) => SECONDS_PER_DAY - now.getTime() / 1000 % SECONDS_PER_DAY,
  },
  rate_limited: {
    message: "It asks for fewer requests.",
    pauseSeconds: (download, now) => Math.max(60, secondsToRetry(download, now)),
  },
};

export interface Reply {
  status: "ok" | "failed" | Refusal;
  message?: string;
  pauseSeconds: number;
  articles: IncomingArticle[];
  skippedItems: number;
}

/** Asks for one page of one category. Never throws: a failure is a reply too. */
export async function askProvider(platform: Platform, provider: Provider, query: Query): Promise<Reply> {
  const { fetch, secrets, budget, now } = platform;
  try {
    const { path, parameters, headers } = provider.request(query, secrets[provider.keySecret] ?? "");
    const base = (secrets[provider.baseUrlSecret] ?? provider.baseUrl).replace(/\/+$/, "");
    // A redirect would take the key to another host.
    const download = await fetch(`${base}${path}?${new URLSearchParams(parameters)}`, {
      headers,
      readsErrors: true,
      maxRedirects: 0,
    });
    return budget.spend(() => readReply(provider, query, download, now()));
  } catch (error) {
    return emptyReply("failed", messageOf(error), SECONDS_AFTER_FAILURE);
  }
}

function readReply(provider: Provider, query: Query, download: Download, now: Date): Reply {
  const body = parseJson(download.body);
  const refusal = provider.refusalOf(download.status, body);
  if (refusal) return emptyReply(refusal, REFUSALS[refusal].message, REFUSALS[refusal].pauseSeconds(download, now));

  const items = download.status === 200 ? provider.answerSchema.safeParse(body).data : undefined;
  if (!items) {
    return emptyReply(
      "failed",
      `It answered ${download.status} for ${query.category}, with no list of articles.`,
      SECONDS_AFTER_FAILURE,
    );
  }
  const articles = items.flatMap((item) => item && toArticle(item, provider, query) || []);
  return {
    status: "ok",
    pauseSeconds: provider.secondsBetweenRequests,
    articles,
    skippedItems: items.length - articles.length,
  };
}

function toArticle(item: ProviderItem, { name }: Provider, { category, language }: Query): IncomingArticle | null {
  const article = readPushed({
    url: item.url,
    title: clip(plainText(item.title), MAX_TITLE_LENGTH),
    summary: clip(wholeText(item.description, item.content ?? ""), MAX_SUMMARY_LENGTH),
    publishedAt: parseDate(item.publishedAt)?.toISOString(),
    language: item.language || language,
    provider: name,
    categories: [category],
  });
  return "reason" in article ? null : article;
}

function emptyReply(status: Reply["status"], message: string, pauseSeconds: number): Reply {
  return { status, message, pauseSeconds, articles: [], skippedItems: 0 };
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return null;
  }
}
