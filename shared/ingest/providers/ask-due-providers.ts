import { z } from "zod";
import { dataOf } from "../../platform/database.ts";
import { sha256 } from "../../platform/digest.ts";
import { FETCH_LIMITS } from "../../platform/guarded-fetch.ts";
import type { Platform } from "../../platform/platform.ts";
import { addCounts, type Counts } from "../../platform/steps.ts";
import { outcomeCountsSchema } from "../article.ts";
import { askProvider } from "./ask-provider.ts";
import { GNEWS } from "./gnews.ts";
import { NEWSAPI } from "./newsapi.ts";
import type { Provider } from "./provider.ts";
import { THENEWSAPI } from "./thenewsapi.ts";

const PROVIDERS = [NEWSAPI, GNEWS, THENEWSAPI];
const WORST_REQUEST_MS = FETCH_LIMITS.timeoutMs + 10_000;

const querySchema = z.object({ category: z.string(), country: z.string(), language: z.string() }).nullable();

/** Tells the schedules which news APIs have keys, which only a function can know. Gives those that are due. */
export function declareKeys({ db, secrets }: Pick<Platform, "db" | "secrets">): Promise<string[]> {
  const key_hashes = Object.fromEntries(PROVIDERS.flatMap(({ name, keySecret }) => {
    const key = secrets[keySecret];
    return key ? [[name, sha256(key).slice(0, 8)]] : [];
  }));
  return dataOf(db.rpc("declare_provider_keys", { key_hashes }));
}

/** Sends each news API that has a key the requests that its budget allows by now. */
export async function askDueProviders(platform: Platform): Promise<Counts> {
  const due = await declareKeys(platform);
  const report: Counts = {};
  await Promise.all(
    PROVIDERS.filter(({ name }) => due.includes(name)).map((provider) => askWhileDue(platform, provider, report)),
  );
  return report;
}

async function askWhileDue(platform: Platform, provider: Provider, report: Counts): Promise<void> {
  const { db, budget } = platform;
  while (budget.mayClaim(WORST_REQUEST_MS)) {
    const query = querySchema.parse(await dataOf(db.rpc("claim_provider_request", { provider: provider.name })));
    if (!query) return;

    const { pauseSeconds, skippedItems, ...reply } = await askProvider(platform, provider, query);
    const outcomes = await dataOf(
      db.rpc("record_provider_request", { provider: provider.name, pause_seconds: pauseSeconds, ...reply }),
    );
    addCounts(report, {
      requests: 1,
      items: reply.articles.length + skippedItems,
      skipped: skippedItems,
      ...outcomeCountsSchema.parse(outcomes),
    });
    if (reply.status !== "ok") return void addCounts(report, { failedRequests: 1 });
    await new Promise((resolve) => setTimeout(resolve, pauseSeconds * 1000));
  }
}
