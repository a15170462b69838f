import { dataOf, type Db } from "../../shared/platform/database.ts";
import type { Counts } from "../../shared/platform/steps.ts";
import { drain } from "../drain.ts";
import { targetCommand } from "../options.ts";
import { counted, firstFew, note, printResult } from "../output.ts";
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
  const sampleOrigin = target.stack && await sampleOriginOf(target.db);
  if (sampleOrigin) await serveSample(target, sampleOrigin);
  if (force) await dataOf(target.db.rpc("make_sources_due"));

  const counts = await drain(target, INGEST);
  if (counts.failed) await noteFailingSources(target.db);
  if (!counts.polled) await noteWhyNothingWasPolled(target.db);
  return counts;
}

export async function noteFailingSources(db: Db): Promise<void> {
  const response = await db.from("source_health").select("id, last_error_code, last_error_message", { count: "exact" })
    .eq("status", "failed").not("next_poll_at", "is", null).order("id").limit(10);
  const failing = await dataOf(response);
  if (failing.length === 0) return;
  const total = response.count ?? failing.length;
  const lines = failing.map((source) => `${source.id}: ${source.last_error_message} (${source.last_error_code})`);
  note([`${counted(total, "feed is", "feeds are")} failing:`, ...firstFew(lines, total)].join("\n"));
}

async function noteWhyNothingWasPolled(db: Db): Promise<void> {
  const polled = await dataOf(db.from("source_health").select("id").not("next_poll_at", "is", null).limit(1));
  note(
    polled.length > 0
      ? "No feed is due yet. --force polls them all now."
      : "This store has no feed to poll. Add some with `catalog import --enable`, then `catalog sync`.",
  );
}
