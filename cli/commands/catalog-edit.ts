import { normalizeCatalog } from "../../shared/catalog/normalize.ts";
import { describeProblem, findProblems, parseDraft } from "../../shared/catalog/validate.ts";
import { FactloomError } from "../../shared/platform/errors.ts";
import { fileCommand, readCatalogFile, writeCatalogFile } from "../catalog-file.ts";
import { counted, firstFew, printResult } from "../output.ts";

export const normalizeCommand = fileCommand("normalize", "respell fields, fill in those that are missing, and build")
  .action(async (options) => {
    const { changed, ...draft } = normalizeCatalog(await readCatalogFile(options.catalog));
    const { catalogVersion, sourceCount } = writeCatalogFile(options.catalog, draft.sources, draft);
    printResult(options, { catalogVersion, sourceCount, changed }, () => [
      `${catalogVersion}: ${counted(sourceCount, "source")}, ${changed.length} changed.`,
      ...firstFew(changed),
    ]);
  });

export const buildCommand = fileCommand("build", "derive the count, checksum and version after an edit")
  .action(async (options) => {
    const draft = parseDraft(await readCatalogFile(options.catalog));
    const { catalogVersion, catalogChecksum, sourceCount } = writeCatalogFile(options.catalog, draft.sources, draft);
    printResult(
      options,
      { catalogVersion, catalogChecksum, sourceCount },
      () => `${catalogVersion}: ${counted(sourceCount, "source")}.`,
    );
  });

export const validateCommand = fileCommand("validate", "list everything that is wrong with a catalog file")
  .action(async (options) => {
    const problems = findProblems(await readCatalogFile(options.catalog));
    const valid = problems.length === 0;
    printResult(options, { valid, problems }, () => valid ? "The catalog is valid." : problems.map(describeProblem));
    if (!valid) throw new FactloomError("bad_catalog", `The catalog has ${counted(problems.length, "problem")}.`);
  });
