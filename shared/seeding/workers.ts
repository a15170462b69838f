import type { Platform } from "../platform/platform.ts";

const names = new WeakMap<Platform, string>();

/** Times a task from now. What it gives goes into the task's commit, and shows in the view seed_workers. */
export function startTask(platform: Platform): () => { name: string; taskMs: number } {
  const name = names.get(platform) ?? crypto.randomUUID().slice(0, 8);
  names.set(platform, name);
  const startedAt = performance.now();
  return () => ({ name, taskMs: Math.round(performance.now() - startedAt) });
}
