import type { Erasure } from "../shared/catalog/tenants/sources.ts";
import { dataOf } from "../shared/platform/database.ts";
import { FactloomError } from "../shared/platform/errors.ts";
import { drain } from "./drain.ts";
import { note } from "./output.ts";
import { WORK } from "./stages.ts";
import type { Target } from "./target.ts";

export const CONFIRMATION = ["--yes", "confirm that it cannot be undone"] as const;

/** Returns only once nothing is left. */
export async function finishErasure(target: Target, { isFinished }: Erasure): Promise<Erasure> {
  if (isFinished) return { isFinished };
  note("It is large, so the worker is erasing the rest…");
  await drain(target, WORK);
  const left = await dataOf(target.db.from("queue_depths").select().eq("kind", "erase_content").single());
  if (left.ready || left.running || left.delayed) {
    throw new FactloomError("unfinished", "A batch failed, and will be tried again. See: factloom queue list");
  }
  return { isFinished: true };
}
