import type { RunOutcome } from "./edge-function.ts";
import type { Platform } from "./platform.ts";

/** A step makes about four calls to the database, each of which the host cuts off at 8 s. */
const WORST_STEP_MS = 32_000;

export type Counts = Record<string, number>;

/** Claims one batch of some kind of work and finishes it. Gives what it did, or null if nothing was ready. */
export type Step = (platform: Platform) => Promise<Counts | null>;

export function addCounts(total: Counts, more: Counts): Counts {
  for (const [name, count] of Object.entries(more)) total[name] = (total[name] ?? 0) + count;
  return total;
}

/** Gives each step a turn, so that none starves another, until all are idle or the budget is spent. */
export async function takeTurns(platform: Platform, steps: Step[]): Promise<RunOutcome & { report: Counts }> {
  const report: Counts = {};
  const failures: unknown[] = [];
  let madeProgress = false;

  let busySteps = steps;
  while (busySteps.length > 0) {
    const working = new Set(busySteps);
    let anyWorked = false;
    for (const step of busySteps) {
      if (!platform.budget.mayClaim(WORST_STEP_MS)) break;
      try {
        const counts = await step(platform);
        if (!counts) continue;
        addCounts(report, counts);
        madeProgress = anyWorked = true;
      } catch (error) {
        failures.push(error);
        working.delete(step);
      }
    }
    busySteps = anyWorked ? [...working] : [];
  }

  if (failures.length > 0) throw failures[0];
  return { report, madeProgress };
}

/** A step whose turn lasts for several batches, if there is work and budget for them. */
export function upTo(batches: number, step: Step): Step {
  return async (platform) => {
    const total = await step(platform);
    for (let done = 1; total && done < batches && platform.budget.mayClaim(WORST_STEP_MS); done++) {
      const more = await step(platform);
      if (!more) break;
      addCounts(total, more);
    }
    return total;
  };
}
