import type { Budget } from "../platform/budget.ts";
import { FactloomError } from "../platform/errors.ts";

/** Whether a download ended because its worker had no room or was told to stop, which is no fault of the site's. */
export function wasCutShort(error: unknown, budget: Budget): boolean {
  return error instanceof FactloomError && error.code === "no_room" || !budget.mayContinue();
}
