import type { RunOutcome } from "../platform/edge-function.ts";
import type { Platform } from "../platform/platform.ts";
import { addCounts, type Counts } from "../platform/steps.ts";
import { pollDueSources } from "./polling/poll-due-sources.ts";
import { askDueProviders } from "./providers/ask-due-providers.ts";

/** Brings in whatever is due. The report accounts for every feed, request and item. */
export async function ingest(platform: Platform): Promise<RunOutcome> {
  const report: Counts = {};
  // Each finishes its leases even if the other fails.
  for (const result of await Promise.allSettled([pollDueSources(platform), askDueProviders(platform)])) {
    if (result.status === "rejected") throw result.reason;
    addCounts(report, result.value);
  }
  return { report, madeProgress: Boolean(report.polled || report.requests) };
}
