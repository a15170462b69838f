// The shapes that several routes share.
import { z } from "zod";
import { MAX_REQUEST_BYTES } from "../platform/http.ts";

/** As many values as can be checked and stored within a function's CPU time. */
export const BATCH_LIMITS = { maxBytes: MAX_REQUEST_BYTES, maxValues: 120_000 };

export const label = z.string().min(1).max(200);
export const sourceId = label.regex(/^[\w.-]+$/);

export const idParams = z.object({ id: z.guid() });
export const sourceParams = z.object({ id: sourceId });

export const dryRunQuery = z.object({ dryRun: z.boolean().default(false).describe("Says what it would do.") });

export function pageOf<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.object({ ...shape, cursor: z.string().nullable().describe("Gives the next page. Null on the last.") });
}
