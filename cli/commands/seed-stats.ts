import { setTimeout as sleep } from "node:timers/promises";
import { type WaitReason, WAITS } from "../../shared/models/waits.ts";
import { placeOf } from "../../shared/seeding/datasets/store-dataset.ts";
import { getSeedStats, type SeedJob, type SeedStats } from "../../shared/seeding/stats.ts";
import { dollars } from "../model-notes.ts";
import { targetCommand } from "../options.ts";
import { columns, counted, details, printJson, printResult } from "../output.ts";
import { withTarget } from "../target.ts";

const WATCH_EVERY_MS = 3000;

export const statsCommand = targetCommand("stats", "show entries, facts, jobs, spend, throughput and the time left")
  .option("--watch", "show them anew every 3 s, until no task is left")
  .action(async ({ watch, ...options }) => {
    while (true) {
      // An embedded store is let go between looks, so that a worker can have it.
      const stats = await withTarget(options, "reads", ({ db }) => getSeedStats(db));
      if (watch && options.json) printJson(stats);
      else {
        if (watch && Deno.stdout.isTerminal()) console.clear();
        printResult(options, stats, describeStats);
      }
      if (!watch || stats.openTasks === 0 && stats.jobs.every(({ openTasks }) => openTasks === 0)) return;
      await sleep(WATCH_EVERY_MS);
    }
  });

function describeStats(stats: SeedStats): string[] {
  const { entriesByStatus, spendUsd, openTasks, etaSeconds, jobs } = stats;
  const entries = Object.values(entriesByStatus).reduce((sum, count) => sum + count, 0);
  const left = etaSeconds === null
    ? ""
    : `, about ${etaSeconds < 120 ? `${etaSeconds} s` : `${Math.round(etaSeconds / 60)} min`} left`;
  return [
    `${counted(entries, "entry", "entries")}${details(entriesByStatus)}. Spent ${dollars(spendUsd)}. ` +
    `${counted(openTasks, "task")} to do${left}.`,
    ...table(
      ["source type", "facts", "published", "drafts", "unchecked"],
      stats.factsBySourceType.map((
        { sourceType, facts, published, drafts, unchecked },
      ) => [sourceType, facts, published, drafts, unchecked]),
    ),
    ...table(
      ["label with no topic", "entries"],
      stats.unmappedLabels.map(({ label, entries }) => [label ?? "-", entries]),
    ),
    ...table(["dataset", "from"], stats.datasets.map((dataset) => [dataset.id, placeOf(dataset)])),
    ...table(
      ["worker", "tasks", "entries", "facts", "entries a minute"],
      stats.workers.map((
        { worker, tasks, entries, facts, entriesPerMinute },
      ) => [worker, tasks, entries, facts, entriesPerMinute]),
    ),
    ...table(
      ["job", "kind", "status", "to do", "failed", "entries", "facts", "proposed", "cost"],
      jobs.map((
        job,
      ) => [
        job.id,
        job.kind,
        job.status,
        job.openTasks,
        job.failedTasks,
        job.entries,
        job.facts,
        job.proposals,
        dollars(job.costUsd),
      ]),
    ),
    ...jobs.flatMap((job) => troublesOf(job).map((trouble) => `Job ${job.id}: ${trouble}`)),
  ];
}

function troublesOf({ id, status, waitingFor, errors }: SeedJob): string[] {
  const wait = status === "waiting" ? WAITS[waitingFor as WaitReason] : undefined;
  const remedy = waitingFor === "seed_budget" ? `To go on: factloom seed retry --job ${id} --budget USD` : wait?.remedy;
  return [...wait ? [`${wait.cause} ${remedy}`] : [], ...status === "rolled_back" ? [] : errors.slice(0, 3)];
}

function table(heading: string[], rows: (string | number)[][]): string[] {
  return rows.length > 0 ? ["", ...columns([heading, ...rows])] : [];
}
