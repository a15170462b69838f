import { z } from "zod";
import { dataOf, type Db } from "../platform/database.ts";
import { cellsSchema } from "./datasets/rows.ts";

const statusSchema = z.enum(["pending", "processing", "completed", "failed"]);

export const seedEntryFilterSchema = z.object({
  /** With neither this nor a dataset, the shared entries. */
  workspaceId: z.uuid().optional(),
  datasetId: z.int().optional(),
  status: statusSchema.optional(),
  cursor: z.string().regex(/^\d{1,9}_[\da-f-]{36}$/).optional(),
  limit: z.int().min(1).max(500).optional(),
});

export const seedEntrySchema = z.object({
  id: z.uuid(),
  name: z.string(),
  source: z.enum(["file", "curated", "spinoff", "evergreen"]),
  datasetId: z.int().nullable(),
  row: z.int().nullable(),
  /** Without the private ones. */
  fields: cellsSchema,
  topic: z.string().nullable(),
  unmappedLabel: z.string().nullable(),
  status: statusSchema,
  error: z.string().nullable(),
  facts: z.int(),
  spinoffs: z.int(),
  isRemoved: z.boolean(),
});

export const seedEntryPageSchema = z.object({ entries: z.array(seedEntrySchema), cursor: z.string().nullable() });

export type SeedEntryFilter = z.infer<typeof seedEntryFilterSchema>;
export type SeedEntryPage = z.infer<typeof seedEntryPageSchema>;

/** A dataset's entries come in the order of their rows. */
export async function listSeedEntries(db: Db, filter: SeedEntryFilter = {}): Promise<SeedEntryPage> {
  return await dataOf(db.rpc("list_seed_entries", { filter })) as SeedEntryPage;
}
