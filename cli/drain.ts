import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { dataOf } from "../shared/platform/database.ts";
import { getSetting } from "../shared/platform/settings.ts";
import { addCounts, type Counts } from "../shared/platform/steps.ts";
import { callFunction } from "./functions.ts";
import { note } from "./output.ts";
import { sampleOriginOf } from "./sample-store.ts";
import type { Stage } from "./stages.ts";
import type { Target } from "./target.ts";

const CHECK_EVERY_MS = 1000;
const PROGRESS_EVERY_MS = 5000;

const countsSchema = z.record(z.string(), z.number());

/** Calls a stage's function, several at once, until no work is ready and no other worker holds any. */
export async function drain(target: Omit<Target, "name" | "cleanups">, stage: Stage): Promise<Counts> {
  const total: Counts = Object.fromEntries(stage.counts.map((name) => [name, 0]));
  const running = new Set<Promise<void>>();
  const failures: unknown[] = [];
  let progressed = Promise.withResolvers<void>();
  let isWorking = true;
  let notedAt = performance.now();

  function call(): void {
    const run = callFunction(target, stage.functionName, countsSchema).then(({ report, madeProgress }) => {
      addCounts(total, report);
      isWorking = madeProgress;
      if (madeProgress) progressed.resolve();
    }, (error) => void failures.push(error)).finally(() => running.delete(run));
    running.add(run);
  }

  // The sample never spends money, whichever command works on it.
  if (target.stack && await sampleOriginOf(target.db)) target.stack.outside.secrets = {};
  // Only the function knows its keys, so it may have work that the backlog does not show.
  call();
  const parallelRuns = Number((await getSetting(target.db, "max_parallel_runs")).value);
  while (failures.length === 0) {
    const wasIdle = running.size === 0;
    progressed = Promise.withResolvers();
    const backlog = await dataOf(target.db.from("backlog").select().single());
    const { underWay = 0, wanted = 0 } = stage.modelRuns?.(backlog) ?? {};
    if (wasIdle && stage.ready(backlog) + stage.held(backlog) + underWay + wanted === 0) break;

    // What is left is held by someone else, or is on a host that they hold.
    if (wasIdle && !isWorking) await sleep(CHECK_EVERY_MS);
    const runs = Math.min(parallelRuns, stage.ready(backlog)) + Math.min(underWay, running.size) + wanted;
    while (running.size < runs) call();
    if (wasIdle && running.size === 0) isWorking = false;
    await Promise.race([progressed.promise, Promise.all(running), sleep(CHECK_EVERY_MS, null, { ref: false })]);

    if (performance.now() - notedAt > PROGRESS_EVERY_MS) {
      notedAt = performance.now();
      if (running.size === 0 && !isWorking) note("Waiting for work that another worker holds…");
      else note(Object.values(total).some(Boolean) ? `${stage.describe(total)} Working…` : "Working…");
    }
  }

  await Promise.all(running);
  if (failures.length > 0) throw failures[0];
  await stage.noteWhatWaits?.(target);
  return total;
}
