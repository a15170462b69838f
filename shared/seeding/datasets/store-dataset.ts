import { z } from "zod";
import { dataOf, type Db } from "../../platform/database.ts";
import type { Json } from "../../platform/database.types.ts";
import { inBatches } from "./batches.ts";
import { hasSameContent, hasSamePlace } from "./compare-rows.ts";
import { type Dataset, isInPlace, type Match, type Upload } from "./recognise-dataset.ts";
import type { Row } from "./rows.ts";

const ADDED_PER_CALL = 10_000;
/** Each may withdraw a fact for every cell. */
const CHANGED_CELLS_PER_CALL = 10_000;

const begunSchema = z.object({ datasetId: z.number(), jobId: z.number() });

export const storedDatasetSchema = z.object({
  /** Null in a preview of a new dataset. */
  datasetId: z.int().nullable(),
  /** Null in a preview, and when there was nothing to do. */
  jobId: z.int().nullable(),
  sheet: z.string().optional(),
  added: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  removed: z.array(z.object({ name: z.string(), row: z.int() })),
  /** Entries without a topic. */
  unfiled: z.int(),
  /** Entries with no cell to make a fact of, such as the items of a list. */
  bare: z.int(),
  /** Categories that the file states, and that name no topic. */
  unmappedLabels: z.array(z.string()),
  withheldColumns: z.array(z.string()),
  renamedFrom: z.string().optional(),
  /** A dataset from a file of the same name, which this one was too unlike to replace. */
  namesakeId: z.int().optional(),
});

export type StoredDataset = z.infer<typeof storedDatasetSchema>;

/** Brings a dataset, or a new one, into line with a table. A dry run only says what that would change. */
export async function storeDataset(
  db: Db,
  upload: Upload,
  match: Match | undefined,
  dryRun: boolean,
): Promise<StoredDataset> {
  const { file, table, rows } = upload;
  const pairs = [...match?.pairs ?? []];
  // A file that is renamed from "chemistry" to "final" has not changed its subject.
  for (const [row, entry] of pairs) if (!row.unmappedLabel) row.topicId ??= entry.topicId;

  const added = match?.added ?? rows;
  const removed = match?.removed ?? [];
  const returned = pairs.filter(([, entry]) => entry.isRemoved).length;
  const updated = pairs.filter(([row, entry]) => !entry.isRemoved && !hasSameContent(row, entry)).length;
  const changed = pairs.filter(([row, entry]) =>
    entry.isRemoved || !hasSameContent(row, entry) || !hasSamePlace(row, entry)
  )
    .map(([row, { id }]) => ({ id, ...row }));
  const counts = { added: added.length + returned, updated, unchanged: pairs.length - returned - updated };

  const report: StoredDataset = {
    datasetId: match?.dataset.id ?? null,
    jobId: null,
    sheet: table.sheet,
    ...counts,
    removed: removed.map(({ name, row }) => ({ name, row })),
    ...describeRows(upload),
    renamedFrom: match && !isInPlace(match.dataset, upload) ? placeOf(match.dataset) : undefined,
  };
  const isDone = match && added.length + changed.length + removed.length === 0 &&
    hasSameHeading(match.dataset, upload) &&
    !pairs.some(([, entry]) => entry.lacksFacts);
  if (dryRun || isDone) return report;

  const { id, revision } = match?.dataset ?? {};
  const begun = begunSchema.parse(
    await dataOf(db.rpc("begin_seed_upload", {
      dataset: {
        id,
        revision,
        file,
        sheet: table.sheet,
        name_column: table.nameColumn,
        columns: table.columns.map((column) => ({ ...column })),
      },
      changes: { ...counts, removed: removed.length },
      workspace_id: upload.workspaceId,
    })),
  );
  const job_id = begun.jobId;
  const changedPerCall = Math.ceil(CHANGED_CELLS_PER_CALL / Math.max(4, table.columns.length));
  for (const entries of inBatches<Row>(changed, changedPerCall)) {
    await dataOf(db.rpc("change_seed_entries", { job_id, entries: entries as Json }));
  }
  for (const entries of inBatches(added, ADDED_PER_CALL)) {
    await dataOf(db.rpc("add_seed_entries", { job_id, entries: entries as Json }));
  }
  for (const entry_ids of inBatches(removed.map(({ id }) => id), changedPerCall)) {
    await dataOf(db.rpc("remove_seed_entries", { job_id, entry_ids }));
  }
  await dataOf(db.rpc("finish_seed_upload", { job_id }));
  return { ...report, ...begun };
}

export function placeOf({ file, sheet }: { file: string; sheet?: string | null }): string {
  return sheet ? `${file}, ${sheet}` : file;
}

function describeRows({ table, rows }: Upload) {
  return {
    unfiled: rows.filter(({ topicId }) => !topicId).length,
    bare: rows.filter(({ fields, challenge }) => !challenge && Object.keys(fields).length === 0).length,
    unmappedLabels: [...new Set(rows.flatMap(({ unmappedLabel }) => unmappedLabel ?? []))],
    withheldColumns: table.columns.filter(({ looksPrivate }) => looksPrivate).map(({ name }) => name),
  };
}

function hasSameHeading(dataset: Dataset, upload: Upload): boolean {
  const describe = ({ nameColumn, columns }: { nameColumn?: string | null; columns: Dataset["columns"] }) =>
    JSON.stringify([nameColumn, columns.map(({ name, type, looksPrivate }) => [name, type, looksPrivate])]);
  return isInPlace(dataset, upload) && describe(dataset) === describe(upload.table);
}
