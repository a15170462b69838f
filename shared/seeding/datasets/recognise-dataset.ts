import { z } from "zod";
import { dataOf, type Db } from "../../platform/database.ts";
import { FactloomError } from "../../platform/errors.ts";
import type { SeedTable } from "../parsing/entries.ts";
import { areAlike, compareRows, type Comparison } from "./compare-rows.ts";
import { cellsOf, type Row, type StoredRow } from "./rows.ts";

const NAMES_SAMPLED = 60;
const CANDIDATES_READ = 5;

const datasetSchema = z.object({
  id: z.number(),
  file: z.string(),
  sheet: z.string().nullable(),
  nameColumn: z.string().nullable(),
  columns: z.array(
    z.object({ name: z.string(), type: z.string(), looksPrivate: z.boolean(), isBookkeeping: z.boolean() }),
  ),
  revision: z.number(),
});
const candidatesSchema = z.array(datasetSchema.extend({ sharedNames: z.number() }));

export type Dataset = z.infer<typeof datasetSchema>;

/** One table of a file, ready to be stored. */
export interface Upload {
  file: string;
  table: SeedTable;
  rows: Row[];
  workspaceId?: string;
}

export interface Match extends Comparison {
  dataset: Dataset;
}

export const isInPlace = (dataset: Dataset, { file, table }: Upload) =>
  dataset.file === file && dataset.sheet === (table.sheet ?? null);

/** The datasets from a file of the same name, and those that have many of the same entries, likeliest first. */
export async function findDatasets(db: Db, { file, rows, workspaceId }: Upload): Promise<Dataset[]> {
  const step = Math.ceil(rows.length / NAMES_SAMPLED);
  const names = [...new Set(rows.filter((_, index) => index % step === 0).map(({ name }) => name))];
  return candidatesSchema.parse(await dataOf(db.rpc("find_seed_datasets", { file, names, workspace_id: workspaceId })))
    .filter((dataset) => dataset.file === file || dataset.sharedNames * 3 >= names.length);
}

/** Of the candidates that the upload is a new version of, the one that it changes least. */
export async function recogniseDataset(
  db: Db,
  upload: Upload,
  candidates: Dataset[],
  mayChange: (match: Match) => boolean,
): Promise<Match | undefined> {
  let best: { match: Match; alike: number } | undefined;
  const likeliest = candidates.toSorted((a, b) => sharedColumns(b, upload.table) - sharedColumns(a, upload.table));
  for (const dataset of likeliest.slice(0, CANDIDATES_READ)) {
    const match = await compareWith(db, upload, dataset);
    const { isNewVersion, alike } = weigh(upload, match);
    if (isNewVersion && alike > (best?.alike ?? -1) && mayChange(match)) best = { match, alike };
  }
  return best?.match;
}

export async function matchNamedDataset(db: Db, upload: Upload, id: number): Promise<Match> {
  const found = await dataOf(db.from("seed_datasets").select().eq("id", id).maybeSingle());
  if (!found || found.workspace_id !== (upload.workspaceId ?? null)) {
    throw new FactloomError("not_found", `There is no dataset ${id} in this workspace. See: factloom seed stats`);
  }
  return compareWith(db, upload, datasetSchema.parse({ ...found, nameColumn: found.name_column }));
}

// Taking one file for another withdraws true facts, and missing a new version only repeats some. So a file of another
// name needs most of the same rows and columns, and one of the same name needs the same things and the same kind of cells.
function weigh(upload: Upload, { dataset, pairs, removed }: Match): { isNewVersion: boolean; alike: number } {
  const kept = [...pairs].filter(([, entry]) => !entry.isRemoved);
  const alike = kept.filter(([row, entry]) => areAlike(row, entry)).length;
  const storedCount = kept.length + removed.length;
  const shares = [kept.length / upload.rows.length, storedCount === 0 ? 1 : kept.length / storedCount];
  const [least, most] = [Math.min(...shares), Math.max(...shares)];
  const cellsAgree = alike * 2 >= kept.length;

  const isNewVersion = isInPlace(dataset, upload)
    ? (least >= 1 / 2 || most >= 3 / 4) && (cellsAgree || sharedColumns(dataset, upload.table) >= 1 / 2)
    : least >= 2 / 3 && cellsAgree && keepsColumns(dataset, upload.table);
  return { isNewVersion, alike };
}

/** An extract of a few columns agrees in every cell, and so may two sheets of yes and no. */
function keepsColumns(dataset: Dataset, table: SeedTable): boolean {
  const names = new Set([table.nameColumn, ...table.columns.map(({ name }) => name)]);
  const stated = dataset.columns.filter(({ looksPrivate, isBookkeeping }) => !looksPrivate && !isBookkeeping);
  const kept = stated.filter(({ name }) => names.has(name)).length;
  return kept * 2 > stated.length || (kept * 2 === stated.length && table.columns.length >= stated.length);
}

/** As a share of the columns of whichever has fewer. */
function sharedColumns(dataset: Dataset, table: SeedTable): number {
  const fewest = Math.min(dataset.columns.length, table.columns.length);
  const names = new Set([table.nameColumn, ...table.columns.map(({ name }) => name)]);
  const wasRenamed = table.nameColumn !== (dataset.nameColumn ?? undefined) && names.has(dataset.nameColumn ?? "");
  return fewest === 0 || wasRenamed ? 1 : dataset.columns.filter(({ name }) => names.has(name)).length / fewest;
}

async function compareWith(db: Db, { rows, table }: Upload, dataset: Dataset): Promise<Match> {
  const stored: StoredRow[] = [];
  while (true) {
    const after = { after_row: stored.at(-1)?.row, after_id: stored.at(-1)?.id };
    const page = await dataOf(db.rpc("read_seed_dataset", { dataset_id: dataset.id, ...after })) as StoredRow[];
    if (page.length === 0) break;
    stored.push(...page);
  }
  const formerNameColumn = table.columns.find(({ name }) => name === dataset.nameColumn)?.name;
  const formerNameOf = (row: Row) => formerNameColumn ? `${cellsOf(row)[formerNameColumn]}` : row.name;
  return { dataset, ...compareRows(rows, stored, formerNameOf) };
}
