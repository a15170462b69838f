import type { z } from "zod";
import { dataOf } from "../platform/database.ts";
import type { RunOutcome } from "../platform/edge-function.ts";
import { FactloomError } from "../platform/errors.ts";
import type { Platform } from "../platform/platform.ts";
import { bundledCatalog } from "./bundled.ts";
import { syncReportSchema, type syncRequestSchema } from "./sync-request.ts";
import { parseCatalog } from "./validate.ts";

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
      force: request.force,
    })),
  );
  if (!report) return { report: { skipped: "The current catalog is not a bundled one." }, madeProgress: false };
  if (report.needsForce && !request.force && !request.dryRun) {
    throw new FactloomError(
      "needs_force",
      "Nothing was changed: this catalog would retire or deactivate over half of the sources that have been polled. " +
        "See them with catalog sync --dry-run, or go ahead with --force.",
    );
  }
  return { report, madeProgress: !report.dryRun };
}
