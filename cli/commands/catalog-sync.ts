import { parseCatalog } from "../../shared/catalog/validate.ts";
import { FactloomError } from "../../shared/platform/errors.ts";
import { CATALOG_FILE, readCatalogFile } from "../catalog-file.ts";
import { callSync } from "../functions.ts";
import { targetCommand } from "../options.ts";
import { counted, firstFew, printResult } from "../output.ts";
import { withTarget } from "../target.ts";

export const syncCommand = targetCommand("sync", "load a catalog file into the store")
  .option("--catalog <file>", CATALOG_FILE)
  .option("--dry-run", "report what would change, and change nothing")
  .option("--force", "go ahead even if it retires over half of the sources that have been polled")
  .action(async ({ dryRun, force, ...options }) => {
    const catalog = parseCatalog(await readCatalogFile(options.catalog));
    const request = { catalog, followBundled: !options.catalog, dryRun, force };
    const report = await withTarget(options, "brings own data", (target) => callSync(target, request));

    const { version, added, changed, retired, conflicts, unchanged, needsForce } = report;
    printResult(options, report, () => [
      `${dryRun ? "Would sync" : "Synced"} ${version}: ${added.length} added, ${changed.length} changed, ` +
      `${retired.length} retired, ${conflicts.length} in conflict, ${unchanged} unchanged.`,
      ...firstFew(changed.map((id) => `changed: ${id}`)),
      ...firstFew(retired.map((id) => `retired: ${id}`)),
      ...needsForce && !force
        ? ["That retires or deactivates over half of the sources that have been polled, so it needs --force."]
        : [],
    ]);
    if (conflicts.length > 0 && !dryRun) {
      throw new FactloomError("conflict", `${counted(conflicts.length, "source")} in conflict could not be loaded.`);
    }
  });
