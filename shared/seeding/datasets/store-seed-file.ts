import { z } from "zod";
import type { Db } from "../../platform/database.ts";
import { FactloomError } from "../../platform/errors.ts";
import { createTaxonomy } from "../../taxonomy/taxonomy.ts";
import type { ParsedFile } from "../parsing/entries.ts";
import { hasSameContent } from "./compare-rows.ts";
import { fileUnderTopics } from "./file-under-topics.ts";
import {
  findDatasets,
  isInPlace,
  type Match,
  matchNamedDataset,
  recogniseDataset,
  type Upload,
} from "./recognise-dataset.ts";
import { rowsOf } from "./rows.ts";
import { storeDataset, type StoredDataset, storedDatasetSchema } from "./store-dataset.ts";

export interface StoreOptions {
  dryRun?: boolean;
  workspaceId?: string;
  /** The dataset that a single table updates, or "new" to update none. By default each is recognised by its rows. */
  datasetId?: number | "new";
}

export const storedFileSchema = z.object({
  file: z.string(),
  /** The slug of each entry's topic, table after table. */
  topics: z.array(z.string().nullable()),
  datasets: z.array(storedDatasetSchema),
  /** Sheets that an earlier file of this name had. Their datasets are left as they are. */
  missingSheets: z.array(z.string()),
});

export type StoredFile = z.infer<typeof storedFileSchema>;

/** Stores each table as a dataset, and queues its facts. Files that belong to one run must be given together. */
export async function storeSeedFiles(db: Db, files: ParsedFile[], options: StoreOptions = {}): Promise<StoredFile[]> {
  const { workspaceId, datasetId } = options;
  if (typeof datasetId === "number" && files.flatMap(({ tables }) => tables).length > 1) {
    throw new FactloomError(
      "bad_option",
      "A dataset is one table, so only a file with one table can be pointed at it.",
    );
  }

  const filingOf = await fileUnderTopics(db, files.flatMap(({ tables }) => tables.flatMap(({ entries }) => entries)));
  const uploadsByFile = files.map(({ file, tables }) =>
    tables.filter(({ entries }) => entries.length > 0)
      .map((table): Upload => ({ file, table, rows: rowsOf(table, filingOf), workspaceId }))
  );
  const stored = await storeUploads(db, uploadsByFile.flat(), options);

  const slugs = new Map((await createTaxonomy(db).getActiveTopicCategories()).map(({ id, slug }) => [id, slug]));
  const storedIds = new Set([...stored.values()].map(({ datasetId }) => datasetId));
  const reports: StoredFile[] = [];
  for (const [index, uploads] of uploadsByFile.entries()) {
    const { file } = files[index]!;
    const siblings = uploads[0] ? await findDatasets(db, { ...uploads[0], rows: [] }) : [];
    reports.push({
      file,
      topics: uploads.flatMap(({ rows }) => rows.map(({ topicId }) => slugs.get(topicId ?? "") ?? null)),
      datasets: uploads.map((upload) => stored.get(upload)!),
      missingSheets: siblings.filter((dataset) =>
        !storedIds.has(dataset.id) && !uploads.some((upload) => isInPlace(dataset, upload))
      )
        .flatMap(({ sheet }) => sheet ?? []),
    });
  }
  return reports;
}

async function storeUploads(db: Db, uploads: Upload[], { datasetId, dryRun = false }: StoreOptions) {
  const stored = new Map<Upload, StoredDataset>();
  const claimed = new Set<number | null>();
  // Two tables of one run are two datasets, unless they are one table twice.
  const mayChange = ({ dataset, added, removed, pairs }: Match) =>
    !claimed.has(dataset.id) ||
    added.length + removed.length === 0 && [...pairs].every((pair) => hasSameContent(...pair));

  async function store(upload: Upload, match?: Match, namesakeId?: number): Promise<void> {
    const dataset = await storeDataset(db, upload, match, dryRun);
    stored.set(upload, { ...dataset, namesakeId });
    claimed.add(dataset.datasetId);
  }

  if (datasetId !== undefined) {
    for (const upload of uploads) {
      await store(upload, datasetId === "new" ? undefined : await matchNamedDataset(db, upload, datasetId));
    }
    return stored;
  }

  // Tables that kept their names go first, so that none of their datasets is taken for a renamed one.
  const strangers: { upload: Upload; tried: Set<number> }[] = [];
  for (const upload of uploads) {
    const inPlace = (await findDatasets(db, upload)).filter((dataset) => isInPlace(dataset, upload));
    const match = await recogniseDataset(db, upload, inPlace, mayChange);
    if (match) await store(upload, match);
    else strangers.push({ upload, tried: new Set(inPlace.map(({ id }) => id)) });
  }
  for (const { upload, tried } of strangers) {
    const candidates = (await findDatasets(db, upload))
      .filter((dataset) => !tried.has(dataset.id) && (isInPlace(dataset, upload) || !claimed.has(dataset.id)));
    const match = await recogniseDataset(db, upload, candidates, mayChange);
    await store(upload, match, match ? undefined : [...tried][0]);
  }
  return stored;
}
