import { z } from "zod";

// Strict, since a misspelt "catalog" would otherwise load the bundled one in its place.
export const syncRequestSchema = z.strictObject({
  /** Left out, the catalog that was deployed with the function. */
  catalog: z.unknown().optional(),
  /** Lets an upload that equals the bundled catalog count as that, and so follow it when it changes. */
  followBundled: z.boolean().default(false),
  /** Does nothing unless the current catalog is a bundled one. The schedule asks for this. */
  onlyOverBundled: z.boolean().default(false),
  dryRun: z.boolean().default(false),
  /** Goes ahead although it retires over half of the sources that have been polled. */
  force: z.boolean().default(false),
});

export type SyncRequest = z.input<typeof syncRequestSchema>;

export const syncReportSchema = z.object({
  version: z.string(),
  origin: z.enum(["bundled", "uploaded"]),
  dryRun: z.boolean(),
  added: z.array(z.string()),
  changed: z.array(z.string()),
  retired: z.array(z.string()),
  /** Not loaded, since a custom source has their id or feed URL. */
  conflicts: z.array(z.string()),
  unchanged: z.number(),
  needsForce: z.boolean(),
});

export type SyncReport = z.infer<typeof syncReportSchema>;
