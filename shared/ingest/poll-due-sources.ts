import pLimit from "p-limit";
import { z } from "zod";
import { dataOf } from "../platform/database.ts";
import type { RunOutcome } from "../platform/edge-function.ts";
import { FETCH_LIMITS } from "../platform/guarded-fetch.ts";
import type { Platform } from "../platform/platform.ts";
import { addCounts, type Counts } from "../platform/steps.ts";
import { type LeasedSource, leasedSourceSchema, type Poll, pollSource } from "./poll-source.ts";
import { recordPolls } from "./record-polls.ts";

const SOURCES_PER_CLAIM = 50;
const SOURCES_PER_HOST = 4;
const REQUESTS_AT_ONCE_PER_HOST = 2;
/** Every request to one host times out, and then the polls are stored. */
const WORST_CLAIM_MS = FETCH_LIMITS.timeoutMs * SOURCES_PER_HOST / REQUESTS_AT_ONCE_PER_HOST + 10_000;

/** Polls feeds until none is due or the budget is spent. The report accounts for every feed and every item. */
export async function pollDueSources(platform: Platform): Promise<RunOutcome> {
  const { db, budget } = platform;
  const report: Counts = {};

  while (budget.mayClaim(WORST_CLAIM_MS)) {
    const sources = z.array(leasedSourceSchema).parse(
      await dataOf(db.rpc("claim_due_sources", { max_count: SOURCES_PER_CLAIM, max_per_host: SOURCES_PER_HOST })),
    );
    if (sources.length === 0) break;

    const polls = await pollPolitely(platform, sources);
    addCounts(report, await recordPolls(db, polls));
    await releaseUnpolled(platform, sources, polls);
  }
  return { report, madeProgress: Boolean(report.polled) };
}

async function pollPolitely(platform: Platform, sources: LeasedSource[]): Promise<Poll[]> {
  const byHost = [...Map.groupBy(sources, ({ host }) => host).values()].map((ofOneHost) =>
    pLimit(REQUESTS_AT_ONCE_PER_HOST).map(ofOneHost, (source) => pollSource(platform, source))
  );
  return (await Promise.all(byHost)).flat().filter((poll) => poll !== null);
}

async function releaseUnpolled({ db }: Platform, sources: LeasedSource[], polls: Poll[]): Promise<void> {
  const unpolled = sources.filter((source) => !polls.some(({ sourceId }) => sourceId === source.sourceId));
  if (!unpolled[0]) return;
  const source_ids = unpolled.map(({ sourceId }) => sourceId);
  await dataOf(db.rpc("release_sources", { source_ids, lease_token: unpolled[0].leaseToken }));
}
