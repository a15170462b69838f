import { setTimeout as sleep } from "node:timers/promises";

const LOOK_EVERY_MS = 500;

/** Looks until it finds something or the time is up, and gives what it saw last. */
export async function waitFor<Found>(look: () => Promise<Found>, timeoutMs: number): Promise<Found> {
  const deadline = performance.now() + timeoutMs;
  while (true) {
    const found = await look();
    if (found || performance.now() > deadline) return found;
    await sleep(LOOK_EVERY_MS);
  }
}
