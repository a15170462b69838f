import { Option } from "@commander-js/extra-typings";
import type { SourceFilter } from "../../shared/catalog/description.ts";
import { listSources } from "../../shared/catalog/list-sources.ts";
import { byTierAndName, countCategories, selectSources } from "../../shared/catalog/select-sources.ts";
import { parseDraft } from "../../shared/catalog/validate.ts";
import { CATALOG_FILE, readCatalogFile } from "../catalog-file.ts";
import { targetCommand } from "../options.ts";
import { columns, counted, note, printResult } from "../output.ts";
import { withSourceFilters } from "../source-filters.ts";
import { type TargetOptions, withTarget } from "../target.ts";

const FALLBACK_REASONS = { never_synced: "has never been synced", database_failed: "could not be read" };

export const listCommand = withSourceFilters(targetCommand("list", "list the sources of the file, or of a named store"))
  .addOption(new Option("--catalog <file>", CATALOG_FILE).conflicts(["data", "dbUrl", "remote"]))
  .option("--include-inactive", "also list the inactive sources")
  .option("--verticals", "count the sources by their first category")
  .option("--categories", "count the sources by every category")
  .action(async (options) => {
    const { sources, ...origin } = options.data || options.dbUrl || options.remote
      ? await listStore(options)
      : await listFile(options);
    const counts = countCategories(sources);
    const asked = (["verticals", "categories"] as const).filter((kind) => options[kind]);

    printResult(options, { ...origin, sourceCount: sources.length, ...counts, sources }, () => [
      ...asked.flatMap((kind) => columns([[kind, "sources"], ...counts[kind].map(({ name, count }) => [name, count])])),
      ...asked.length > 0 ? [] : columns(sources.map((source) => [
        source.id,
        source.tier,
        source.region,
        source.language,
        !source.active ? "inactive" : source.ingestEnabled ? "polled" : "selectable",
        `${source.name} (${source.categories.join(", ") || "no category"})`,
      ])),
      `${counted(sources.length, "source")} in ${
        counted(new Set(sources.map(({ region }) => region)).size, "region")
      }.`,
    ]);
  });

async function listFile(options: SourceFilter & { catalog?: string }) {
  const { sources } = parseDraft(await readCatalogFile(options.catalog));
  return { from: "file", sources: byTierAndName(selectSources(sources, options)) };
}

async function listStore(options: SourceFilter & TargetOptions) {
  const listing = await withTarget(options, "reads", ({ db }) => listSources({ db }, options));
  if (listing.fallback) note(`This is the bundled catalog, since the store ${FALLBACK_REASONS[listing.fallback]}.`);
  return listing;
}
