import { z } from "zod";
import { dataOf } from "../../platform/database.ts";
import type { Platform } from "../../platform/platform.ts";
import { addCounts, type Counts } from "../../platform/steps.ts";
import { visitByHost } from "../politeness.ts";
import { pollSource } from "./poll-source.ts";
import { type LeasedSource, leasedSourceSchema, type Poll, pollOf } from "./poll.ts";
import { recordPolls } from "./record-polls.ts";

const SOURCES_AT_ONCE = 200;
const SOURCES_PER_HOST = 20;
/** A feed of new items, generously. One that is fetched and then cannot be afforded has to be fetched again. */
const CPU_MS_PER_SOURCE = 5;
/** What a slow host has not come to by then is handed back, so that every poll ends within its lease. */
const START_WITHIN_MS = 10_000;
/** The wait for a turn, the longest poll, and storing it. */
const WORST_CLAIM_MS = START_WITHIN_MS + 25_000 + 10_000;
/** How long finished polls wait for slower ones before they are stored without them. */
const RECORD_EVERY_MS = 1000;

const claimedSchema = z.array(leasedSourceSchema);

/** Polls feeds until none is due or the budget is spent. A slow feed holds up nothing but its own host. */
export async function pollDueSources(platform: Platform): Promise<Counts> {
  const { db, budget } = platform;
  const report: Counts = {};
  const finished: Poll[] = [];
  let underWay: Promise<unknown> = Promise.resolve();
  let held = 0;

  while (true) {
    // Each claim passes over the hosts of the one before, so a host with many feeds cannot fill them all.
    while (held < SOURCES_AT_ONCE / 2 && budget.mayClaim(WORST_CLAIM_MS)) {
      const affordable = Math.floor(budget.leftMs() / CPU_MS_PER_SOURCE);
      const limits = { max_count: Math.min(SOURCES_AT_ONCE, affordable) - held, max_per_host: SOURCES_PER_HOST };
      if (limits.max_count <= 0) break;
      const sources = claimedSchema.parse(await dataOf(db.rpc("claim_due_sources", limits)));
      if (sources.length === 0) break;
      held += sources.length;
      underWay = Promise.all([underWay, pollClaimed(platform, sources, finished)]);
    }
    if (held === 0) break;

    await settledOrLate(underWay, RECORD_EVERY_MS);
    const polls = finished.splice(0);
    held -= polls.length;
    addCounts(report, await recordPolls(db, polls));
    // A feed too large for what is left of the budget would be claimed again and again.
    if (held === 0 && polls.every(({ health }) => health.status === "postponed")) break;
  }
  return report;
}

function pollClaimed(platform: Platform, sources: LeasedSource[], finished: Poll[]): Promise<void> {
  const lastStart = platform.now().getTime() + START_WITHIN_MS;

  return visitByHost(sources, async (source, hostIsResting) => {
    const mayStart = platform.budget.mayContinue() && platform.now().getTime() < lastStart && !hostIsResting;
    const poll = mayStart ? await pollSource(platform, source) : pollOf(source, { status: "postponed" });
    finished.push(poll);
    return poll.health;
  });
}

async function settledOrLate(work: Promise<unknown>, timeoutMs: number): Promise<void> {
  const late = Promise.withResolvers<void>();
  const timer = setTimeout(late.resolve, timeoutMs);
  await Promise.race([work, late.promise]).finally(() => clearTimeout(timer));
}
