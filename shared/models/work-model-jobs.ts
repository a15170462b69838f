import { z } from "zod";
import { dataOf } from "../platform/database.ts";
import type { Platform } from "../platform/platform.ts";
import { claimedSchema } from "../platform/queue.ts";
import { addCounts, type Counts } from "../platform/steps.ts";
import type { ModelWork } from "./model-jobs.ts";
import { loadModelSettings } from "./model-settings.ts";
import { expectedWaitMs } from "./pacing.ts";
import { timeToStart } from "./timing.ts";
import { type Route, routeFor } from "./route.ts";
import { ModelWait, WAITS } from "./waits.ts";

/** To read what the prompt needs, and to reserve its cost. */
const BEFORE_CALL_MS = 3000;

const runSchema = z.object({ id: z.number(), slots: z.number(), kinds: z.array(z.string()) }).nullable();
const batchSchema = z.object({ kind: z.string(), jobs: claimedSchema }).nullable();

/** Keeps this worker's part of `model_concurrency` busy, until no job is ready or a call could no longer end in time. */
export async function workModelJobs(platform: Platform, works: ModelWork[]): Promise<Counts> {
  const { db, budget } = platform;
  const run = budget.mayClaim(0) && runSchema.parse(await dataOf(db.rpc("begin_model_run")));
  if (!run) return {};
  try {
    return await fillSlots(platform, works, run);
  } finally {
    await dataOf(db.rpc("end_model_run", { run_id: run.id }));
  }
}

async function fillSlots(
  platform: Platform,
  works: ModelWork[],
  { slots, kinds: allKinds }: { slots: number; kinds: string[] },
): Promise<Counts> {
  const { db, budget, secrets } = platform;
  const settings = await loadModelSettings(db);
  const open = new Map<string, { work: ModelWork; route: Route }>();
  const waits = new Map<string, ModelWait>();
  for (const name of allKinds) {
    const work = works.find(({ kind }) => kind.name === name);
    const route = work ? routeFor(work.kind.task, settings, secrets) : new ModelWait("unknown_kind", 60_000);
    if (route instanceof ModelWait) waits.set(name, route);
    else open.set(name, { work: work!, route });
  }

  const total: Counts = {};
  const running = new Set<Promise<void>>();
  const failures: unknown[] = [];

  async function startBatch(): Promise<boolean> {
    const kinds = [...open.values()].map(({ work: { kind: { name, batchSize } } }) => ({ name, batchSize }));
    const candidates = new Map(open);
    const batch = batchSchema.parse(await dataOf(db.rpc("claim_model_jobs", { kinds })));
    if (!batch) return false;

    const { work, route } = candidates.get(batch.kind)!;
    // To the back of the line, so that no kind starves another.
    if (open.delete(batch.kind)) open.set(batch.kind, { work, route });
    const task = work.run(platform, { settings, route }, batch.jobs).then(({ counts, wait }) => {
      addCounts(total, counts);
      if (!wait) return;
      open.delete(batch.kind);
      if (WAITS[wait.reason].stops === "kind") waits.set(batch.kind, wait);
    }, (error) => void failures.push(error)).finally(() => running.delete(task));
    running.add(task);
    return true;
  }

  // A batch that is claimed and then misses its turn costs five calls to the database, for nothing.
  const hasTime = () =>
    timeToStart(platform, settings.timeoutMs) > BEFORE_CALL_MS + (running.size > 0 ? expectedWaitMs() : 0);

  try {
    while (failures.length === 0 && budget.mayClaim(0) && hasTime()) {
      const wasIdle = running.size === 0;
      if (running.size < slots && await startBatch()) continue;
      if (wasIdle) break;
      // A batch that ends frees a slot, and may have queued more jobs.
      if (running.size > 0) await Promise.race(running);
    }
  } finally {
    await Promise.all(running);
  }

  for (const [reason, held] of Map.groupBy(waits, ([, wait]) => wait.reason)) {
    const seconds = Math.min(...held.map(([, wait]) => wait.ms)) / 1000;
    await dataOf(db.rpc("hold_jobs", { kinds: held.map(([kind]) => kind), reason, seconds }));
  }
  if (failures.length > 0) throw failures[0];
  return total;
}
