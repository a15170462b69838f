import type { Platform } from "../platform/platform.ts";
import { ModelWait } from "./waits.ts";

/** To commit the answer. */
const AFTER_CALL_MS = 8000;
/** A wait that a fresh worker can sit out, whatever the timeout. */
const SHORT_WAIT_MS = 8000;
/** How soon a wait notices that its worker is being shut down. */
const LOOK_UP_EVERY_MS = 1000;

/** How long this invocation may still wait before a call, and yet see it to its end. */
export function timeToStart({ budget }: Platform, callMs: number): number {
  return budget.mayContinue() ? budget.wallClockLeftMs() - callMs - AFTER_CALL_MS : -1;
}

/** Sits out a wait if a call can still follow it, and otherwise throws. */
export async function sitOut(platform: Platform, wait: ModelWait, callMs: number): Promise<void> {
  for (let left = wait.ms; left > 0; left -= LOOK_UP_EVERY_MS) {
    if (left > timeToStart(platform, callMs)) throw left > SHORT_WAIT_MS ? wait : new ModelWait("out_of_time");
    await new Promise((resolve) => setTimeout(resolve, Math.min(left, LOOK_UP_EVERY_MS)));
  }
}
