import { Option } from "@commander-js/extra-typings";
import { MAX_SHEET_ROWS } from "../../shared/files/limits.ts";
import { FactloomError } from "../../shared/platform/errors.ts";
import { type StoredFile, storeSeedFiles } from "../../shared/seeding/datasets/store-seed-file.ts";
import type { ParsedFile } from "../../shared/seeding/parsing/entries.ts";
import { ANSWER_KEYS, type Mapping } from "../../shared/seeding/parsing/mapping.ts";
import { parseSeedFile } from "../../shared/seeding/parsing/parse-seed-file.ts";
import { wholeNumber } from "../options.ts";
import { counted, note, printResult } from "../output.ts";
import { findSeedFiles, readSeedFile, savedMappingOf, saveMapping, type SeedFile } from "../seed-files.ts";
import { seedCommandOn, serialId } from "../seed-options.ts";
import { describePlace, describeRemarks, describeSkipped, previewTables } from "../seed-parse-report.ts";
import { describeNextStep, describeStoredFile } from "../seed-reports.ts";
import { withTarget } from "../target.ts";
import { describePublication, type Publication, publishDatasets } from "./seed-publish.ts";

const repeatable = (name: string, earlier: string[] = []) => [...earlier, name];

export const parseCommand = seedCommandOn("parse", "store the entries of XLSX, DOCX, CSV and TSV files, as drafts")
  .argument("<paths...>", "files, or folders of them")
  .option("--topic <topic>", "file every entry under this topic")
  .option("--name-column <column>", "the column that names each entry; repeat it to join several", repeatable)
  .option("--topic-column <column>", "the column that names each entry's topic")
  .option("--include <column>", "keep only the columns so named, even if they look private", repeatable)
  .option("--exclude <column>", "leave this column out; repeat it for more", repeatable)
  .option("--header-row <row>", "the row of the header, or 0 if there is none", wholeNumber(0, MAX_SHEET_ROWS))
  .option("--encoding <name>", "the code page of a CSV file that is not Unicode, such as windows-1250")
  .addOption(new Option("--answer-key <form>", "how answers point to their options").choices(ANSWER_KEYS))
  .addOption(new Option("--save-mapping", "save the options above beside the file, for next time").conflicts("dryRun"))
  .option("--dataset <id>", 'the dataset that the file updates, or "new"', (id) => id === "new" ? id : serialId(id))
  .option("--dry-run", "only show what would be stored")
  .addOption(new Option("--publish", "make the facts and challenges readable at once").conflicts("dryRun"))
  .action(async (paths, options) => {
    const { topic, nameColumn, topicColumn, include, exclude, headerRow, answerKey, encoding, dryRun } = options;
    const given = Object.fromEntries(
      Object.entries({ topic, nameColumn, topicColumn, include, exclude, headerRow, answerKey, encoding })
        .filter(([, value]) => value !== undefined),
    );
    const files = findSeedFiles(paths);
    const wanted = files.filter(({ passedOver }) => !passedOver);
    if (wanted.length === 0) throw new FactloomError("bad_file", "There is no XLSX, DOCX, CSV or TSV file there.");
    if (options.saveMapping && wanted.length > 1) {
      throw new FactloomError("bad_option", "A mapping is for one file, so give --save-mapping one file.");
    }

    const read: ParsedFile[] = [];
    for (const file of wanted) read.push(await parse(file, given, wanted.length > 1, options.saveMapping));
    const [usable, failed] = [read.filter(hasEntries), read.filter((file) => !hasEntries(file))];
    const passedOver = files.flatMap(({ name, passedOver }) => passedOver ? skippedFile(name, passedOver).skipped : []);

    let [stored, publication]: [StoredFile[], Publication?] = [[]];
    if (usable.length > 0) {
      await withTarget(options, "brings own data", async (target) => {
        const { workspace: workspaceId, dataset: datasetId } = options;
        stored = await storeSeedFiles(target.db, usable, { dryRun, workspaceId, datasetId });
        const datasetIds = stored.flatMap(({ datasets }) => datasets.flatMap(({ datasetId }) => datasetId ?? []));
        if (options.publish) publication = await publishDatasets(target, datasetIds);
      });
    }

    const result = {
      entries: usable.flatMap((file, index) => entriesOf(file, stored[index]!)),
      skipped: [...read.flatMap(({ skipped }) => skipped), ...passedOver],
      remarks: read.flatMap(({ remarks }) => remarks),
      files: stored.map(({ topics: _, ...file }) => file),
      publication,
    };
    const next = dryRun ? ["This was a dry run: nothing was stored."] : describeNextStep(stored);
    printResult(options, result, () => [
      ...usable.flatMap((file, index) => [
        ...dryRun ? previewTables(file, stored[index]!.topics) : [],
        ...describeStoredFile(stored[index]!),
        ...describeSkipped(file.skipped),
        ...describeRemarks(file.remarks),
      ]),
      ...describeSkipped(passedOver),
      ...publication ? describePublication(publication) : next,
    ]);

    if (failed.length === 0) return;
    for (const { skipped } of failed) describeSkipped(skipped).forEach(note);
    const others = usable.length > 0 ? ` The other ${counted(usable.length, "file")} did.` : "";
    const names = failed.map((file) => describePlace(file)).join(", ");
    throw new FactloomError("bad_file", `${names} gave no entries.${others}`);
  });

const hasEntries = ({ tables }: ParsedFile) => tables.length > 0;

function skippedFile(file: string, reason: string): ParsedFile {
  return { file, tables: [], skipped: [{ origin: { file }, reason }], remarks: [] };
}

/** A file that cannot be read gives no entries and says why, so that the others go on. */
async function parse(file: SeedFile, given: Mapping, isOneOfMany: boolean, saves = false): Promise<ParsedFile> {
  try {
    const saved = await savedMappingOf(file);
    // An exclusion on the command line adds to the saved ones: dropping those would expose a column.
    const exclude = [...new Set([...saved.exclude ?? [], ...isOneOfMany ? [] : given.exclude ?? []])];
    const mapping = { ...saved, ...given, exclude: exclude.length > 0 ? exclude : undefined };
    const parsed = await parseSeedFile(file.name, await readSeedFile(file), mapping, isOneOfMany ? given.exclude : []);
    if (saves && hasEntries(parsed)) await saveMapping(file, mapping);
    return parsed;
  } catch (error) {
    if (!(error instanceof FactloomError)) throw error;
    return skippedFile(file.name, error.message);
  }
}

function entriesOf({ tables }: ParsedFile, { topics }: StoredFile) {
  return tables.flatMap(({ entries }) => entries).map(({ name, fields, origin, challenge }, index) => ({
    name,
    fields,
    topic: topics[index] ?? null,
    origin,
    challenge,
  }));
}
