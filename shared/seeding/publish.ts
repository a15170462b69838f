import { z } from "zod";
import { dataOf, type Db } from "../platform/database.ts";

const previewSchema = z.object({
  madeUntil: z.string().nullable(),
  drafts: z.array(z.object({
    /** A model's drafts are given by job, and a file's by dataset. */
    jobId: z.number().nullable(),
    kind: z.string(),
    datasetId: z.number().nullable(),
    file: z.string().nullable(),
    sheet: z.string().nullable(),
    nameColumn: z.string().nullable(),
    privateColumns: z.array(z.string()),
    /** Null for what a model wrote. */
    column: z.string().nullable(),
    facts: z.number(),
    /** Of those, how many become readable only if a model's check passes. */
    unchecked: z.number(),
    challenges: z.number(),
    example: z.string(),
  })),
});

/** Which drafts. With no workspace, the shared ones. */
export type DraftSelection = { workspaceId?: string; jobId?: number; datasetIds?: number[] };

export type DraftPreview = z.infer<typeof previewSchema> & { selection: DraftSelection };

/** What would become readable, by job and column. */
export async function previewDrafts(db: Db, selection: DraftSelection = {}): Promise<DraftPreview> {
  return { selection, ...previewSchema.parse(await dataOf(db.rpc("preview_seed_publication", { selection }))) };
}

/** Publishes what the preview showed, and no draft that was made since. Gives the number of facts. */
export async function publishDrafts(db: Db, { selection, madeUntil }: DraftPreview): Promise<number> {
  let total = 0;
  while (madeUntil) {
    const published = await dataOf(db.rpc("publish_seed_drafts", { selection, made_until: madeUntil }));
    if (published === 0) break;
    total += published;
  }
  return total;
}
