import type { Platform } from "../platform/platform.ts";

const names = new WeakMap<object, string>();

/** A name for this invocation, under which its throughput is shown. */
export function workerName({ budget }: Platform): string {
  if (!names.has(budget)) names.set(budget, crypto.randomUUID().slice(0, 8));
  return names.get(budget)!;
}
