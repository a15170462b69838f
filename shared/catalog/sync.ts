import { z } from "zod";
import bundledCatalog from "../../news-sources/catalog.v1.json" with { type: "json" };
import { dataOf } from "../platform/database.ts";
import type { RunOutcome } from "../platform/edge-function.ts";
import type { Platform } from "../platform/platform.ts";
import { parseCatalog } from "./catalog.ts";

// Strict, since a misspelt "catalog" would otherwise load the bundled one in its place.
export const syncRequestSchema = z.strictObject({
  /** Left out, the catalog that was deployed with the function. */
  catalog: z.unknown().optional(),
  /** Lets an upload that equals the bundled catalog count as that, and so follow it when it changes. */
  followBundled: z.boolean().default(false),
  /** Does nothing unless the current catalog is a bundled one. The schedule asks for this. */
  onlyOverBundled: z.boolean().default(false),
  dryRun: z.boolean().default(false),
});

export type SyncRequest = z.input<typeof syncRequestSchema>;

export const syncReportSchema = z.object({
  version: z.string(),
  origin: z.enum(["bundled", "uploaded"]),
  dryRun: z.boolean(),
  added: z.array(z.string()),
  changed: z.array(z.string()),
  retired: z.array(z.string()),
  conflicts: z.array(z.string()),
  unchanged: z.number(),
});

export type SyncReport = z.infer<typeof syncReportSchema>;

export async function syncCatalog(
  { db, budget }: Platform,
  request: z.output<typeof syncRequestSchema>,
): Promise<RunOutcome> {
  const isUpload = request.catalog !== undefined;
  const catalog = budget.spend(() => parseCatalog(isUpload ? request.catalog : bundledCatalog));
  const isBundled = !isUpload || (request.followBundled && catalog.catalogVersion === bundledCatalog.catalogVersion);

  const report = syncReportSchema.nullable().parse(
    await dataOf(db.rpc("sync_catalog", {
      catalog,
      origin: isBundled ? "bundled" : "uploaded",
      dry_run: request.dryRun,
      only_over_bundled: request.onlyOverBundled,
    })),
  );
  return report
    ? { report, madeProgress: !report.dryRun }
    : { report: { skipped: "The current catalog is not a bundled one." }, madeProgress: false };
}
