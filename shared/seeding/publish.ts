import { z } from "zod";
import { dataOf, type Db } from "../platform/database.ts";

/** Which drafts. With no workspace, the shared ones. */
export const draftSelectionSchema = z.object({
  workspaceId: z.uuid().optional(),
  jobId: z.int().optional(),
  datasetIds: z.array(z.int()).optional(),
});

export const draftPreviewSchema = z.object({
  selection: draftSelectionSchema,
  /** When the newest of these drafts was made. */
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

export type DraftSelection = z.infer<typeof draftSelectionSchema>;
export type DraftPreview = z.infer<typeof draftPreviewSchema>;

/** What would become readable, by job and column. */
export async function previewDrafts(db: Db, selection: DraftSelection = {}): Promise<DraftPreview> {
  const preview = await dataOf(db.rpc("preview_seed_publication", { selection }));
  return { selection, ...draftPreviewSchema.omit({ selection: true }).parse(preview) };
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
