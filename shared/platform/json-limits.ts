import { FactloomError } from "./errors.ts";

const MAX_DEPTH = 64;

/** A schema recurses, and spends far more on each value than parsing did, so a limit on bytes does not bound it. */
export function refuseExcessiveJson(json: unknown, maxValues = Infinity): void {
  let values = 0;
  function visit(value: unknown, depth: number): void {
    if (++values > maxValues) throw new FactloomError("too_large", `The JSON holds over ${maxValues} values.`);
    if (typeof value !== "object" || value === null) return;
    if (depth > MAX_DEPTH) throw new FactloomError("bad_request", `The JSON is nested over ${MAX_DEPTH} deep.`);
    for (const inner of Array.isArray(value) ? value : Object.values(value)) visit(inner, depth + 1);
  }
  visit(json, 1);
}
