import { existsSync } from "node:fs";
import { Option } from "@commander-js/extra-typings";
import { addFeeds } from "../../shared/catalog/add-feeds.ts";
import { LIST_WRITERS, readFeedList } from "../../shared/catalog/feed-lists.ts";
import { selectSources } from "../../shared/catalog/select-sources.ts";
import { parseDraft } from "../../shared/catalog/validate.ts";
import { FactloomError } from "../../shared/platform/errors.ts";
import { fileCommand, MAX_CATALOG_BYTES, readCatalogFile, writeCatalogFile } from "../catalog-file.ts";
import { readFileOrUrl } from "../input.ts";
import { counted, details, firstFew, printResult } from "../output.ts";
import { withSourceFilters } from "../source-filters.ts";

export const importCommand = fileCommand(
  "import",
  "add the feeds of an OPML or CSV file, making the catalog if need be",
)
  .argument("<list>", "a file or a URL")
  .option("--enable", "turn polling on for these feeds")
  .action(async (place, options) => {
    const { catalog: path, enable = false } = options;
    const list = readFeedList((await readFileOrUrl(place, MAX_CATALOG_BYTES)).bytes);
    const previous = path === undefined || existsSync(path) ? parseDraft(await readCatalogFile(path)) : null;
    const { sources, ...report } = addFeeds(previous?.sources ?? [], list, enable);
    const skippedLines = firstFew(report.skipped.map(({ name, reason }) => `${name || "(no name)"}: ${reason}`));
    if (report.added.length + report.changed.length + report.unchanged === 0) {
      throw new FactloomError("bad_file", ["The file lists no feed.", ...skippedLines].join("\n"));
    }

    const { catalogVersion, sourceCount } = writeCatalogFile(path, sources, previous);
    const addedIds = new Set(report.added);
    const idle = sources.filter(({ id, ingestEnabled }) => addedIds.has(id) && !ingestEnabled).length;
    printResult(options, { ...report, catalogVersion, sourceCount }, ({ added, changed, unchanged, skipped }) => [
      `Added ${counted(added.length, "source")}${
        details({ changed: changed.length, unchanged, skipped: skipped.length })
      }.`,
      ...skippedLines,
      ...idle > 0 ? [`${idle} will not be polled. To turn that on, import again with --enable.`] : [],
      `To load the catalog, run: factloom catalog sync${path ? ` --catalog ${path}` : ""}`,
    ]);
  });

export const exportCommand = withSourceFilters(fileCommand("export", "print the sources as OPML or CSV"))
  .addOption(
    new Option("--format <format>", "what to print").choices(["opml", "csv"] as const).default("opml" as const),
  )
  .option("--active-only", "leave out the inactive sources")
  .action(async ({ format, activeOnly, ...options }) => {
    const draft = parseDraft(await readCatalogFile(options.catalog));
    const sources = selectSources(draft.sources, { ...options, includeInactive: !activeOnly });
    const content = LIST_WRITERS[format](sources);
    printResult(options, { format, sourceCount: sources.length, content }, () => content.trimEnd().split(/\r?\n/));
  });
