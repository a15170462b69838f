import { dataOf } from "../../shared/platform/database.ts";
import type { Counts } from "../../shared/platform/steps.ts";
import { drain } from "../drain.ts";
import { noteFailingProviders, noteFailingSources, noteWhyNothingWasPolled } from "../intake-notes.ts";
import { targetCommand } from "../options.ts";
import { printResult } from "../output.ts";
import { sampleOriginOf, serveSample } from "../sample-store.ts";
import { INGEST, WORK } from "../stages.ts";
import { type Target, withTarget } from "../target.ts";

const FORCE = "poll every enabled feed, due or not";

export const ingestCommand = targetCommand("ingest", "poll the feeds that are due")
  .option("--force", FORCE)
  .action((options) =>
    withTarget(
      options,
      "writes",
      async (target) => printResult(options, await ingest(target, options), INGEST.describe),
    )
  );

export const workCommand = targetCommand("work", "make stories and facts until nothing is ready")
  .action((options) =>
    withTarget(options, "writes", async (target) => printResult(options, await drain(target, WORK), WORK.describe))
  );

export const runCommand = targetCommand("run", "ingest, then work")
  .option("--force", FORCE)
  .action((options) =>
    withTarget(options, "writes", async (target) => {
      const result = { ingest: await ingest(target, options), work: await drain(target, WORK) };
      printResult(options, result, ({ ingest, work }) => [INGEST.describe(ingest), WORK.describe(work)]);
    })
  );

async function ingest(target: Target, { force }: { force?: boolean }): Promise<Counts> {
  const [sampleOrigin] = await Promise.all([
    target.stack && sampleOriginOf(target.db),
    force && dataOf(target.db.rpc("make_sources_due")),
  ]);
  if (sampleOrigin) await serveSample(target, sampleOrigin);

  const counts = await drain(target, INGEST);
  if (counts.failed) await noteFailingSources(target.db);
  if (counts.failedRequests) await noteFailingProviders(target.db);
  if (!counts.polled && !counts.requests) await noteWhyNothingWasPolled(target.db);
  return counts;
}
