import { existsSync } from "node:fs";
import { Command } from "@commander-js/extra-typings";
import { addFeeds } from "../../shared/catalog/add-feeds.ts";
import { parseCatalog, parseDraft } from "../../shared/catalog/catalog.ts";
import { decodeFile } from "../../shared/files/decode.ts";
import { readOpml } from "../../shared/files/opml.ts";
import { FactloomError } from "../../shared/platform/errors.ts";
import { defaultCatalog, MAX_CATALOG_BYTES, OWN_CATALOG, readCatalogFile, writeCatalogFile } from "../catalog-file.ts";
import { callSync } from "../functions.ts";
import { readFileOrUrl } from "../input.ts";
import { command, targetCommand } from "../options.ts";
import { counted, details, firstFew, note, printResult } from "../output.ts";
import { withTarget } from "../target.ts";

const CATALOG_FILE = `the catalog file (default: ${OWN_CATALOG}, which starts as the bundled one)`;

const importCommand = command("import", "add the feeds of an OPML file to a catalog file, making it if it is missing")
  .argument("<opml>", "a file or a URL")
  .option("--catalog <file>", CATALOG_FILE)
  .option("--enable", "turn polling on for these feeds")
  .action(async (opml, options) => {
    const { catalog: path = OWN_CATALOG, enable = false } = options;
    const list = readOpml(decodeFile((await readFileOrUrl(opml, MAX_CATALOG_BYTES)).bytes));
    const start = options.catalog ?? defaultCatalog();
    const previous = existsSync(start) ? parseDraft(await readCatalogFile(start)) : null;
    const { sources, ...report } = addFeeds(previous?.sources ?? [], list, enable);
    const skippedLines = firstFew(report.skipped.map(({ name, reason }) => `${name || "(no name)"}: ${reason}`));
    if (report.added.length + report.changed.length + report.unchanged === 0) {
      throw new FactloomError("bad_file", ["The file lists no feed.", ...skippedLines].join("\n"));
    }

    note(`Using ${path}`);
    const { catalogVersion, sourceCount } = writeCatalogFile(path, sources, previous);
    printResult(options, { ...report, catalogVersion, sourceCount }, ({ added, changed, unchanged, skipped }) => [
      `Added ${counted(added.length, "source")}${
        details({ changed: changed.length, unchanged, skipped: skipped.length })
      }.`,
      ...skippedLines,
      ...enable || added.length === 0 ? [] : ["They will not be polled. To turn that on, import again with --enable."],
      `To load the catalog, run: factloom catalog sync${options.catalog ? ` --catalog ${path}` : ""}`,
    ]);
  });

const buildCommand = command("build", "derive the count, checksum and version of a catalog file after an edit")
  .option("--catalog <file>", CATALOG_FILE)
  .action(async (options) => {
    const { catalog: path = OWN_CATALOG } = options;
    const draft = parseDraft(await readCatalogFile(options.catalog ?? defaultCatalog()));
    note(`Using ${path}`);
    const { catalogVersion, sourceCount } = writeCatalogFile(path, draft.sources, draft);
    printResult(
      options,
      { catalogVersion, sourceCount },
      () => `${catalogVersion}: ${counted(sourceCount, "source")}.`,
    );
  });

const syncCommand = targetCommand("sync", "load a catalog file into the store")
  .option("--catalog <file>", CATALOG_FILE)
  .option("--dry-run", "report what would change, and change nothing")
  .action(async (options) => {
    const catalog = parseCatalog(await readCatalogFile(options.catalog ?? defaultCatalog()));
    const request = { catalog, followBundled: !options.catalog, dryRun: options.dryRun };
    const report = await withTarget(options, "brings own data", (target) => callSync(target, request));

    printResult(options, report, ({ version, dryRun, added, changed, retired, conflicts, unchanged }) => [
      `${dryRun ? "Would sync" : "Synced"} ${version}: ${added.length} added, ${changed.length} changed, ` +
      `${retired.length} retired, ${unchanged} unchanged.`,
      ...firstFew(retired.map((id) => `retired: ${id}`)),
      ...firstFew(conflicts.map((id) => `not loaded, since a custom source has its id or feed URL: ${id}`)),
    ]);
  });

export const catalogCommand = new Command("catalog").description("keep the list of sources")
  .addCommand(importCommand).addCommand(buildCommand).addCommand(syncCommand);
