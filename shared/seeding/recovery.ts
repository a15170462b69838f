import { z } from "zod";
import { dataOf, type Db } from "../platform/database.ts";

/** One job, or else every job of a workspace. With neither, every job on shared content. */
export const jobSelectionSchema = z.object({ jobId: z.int().optional(), workspaceId: z.uuid().optional() });

export const rollbackSchema = z.object({
  jobs: z.int(),
  facts: z.int(),
  publishedFacts: z.int(),
  challenges: z.int(),
  links: z.int(),
  /** Super facts of other jobs that rest on these facts. They are withdrawn, not removed. */
  unfoundedSuperFacts: z.int(),
  rewrites: z.int(),
  resetEntries: z.int(),
  deletedEntries: z.int(),
});

export type JobSelection = z.infer<typeof jobSelectionSchema>;
export type Rollback = z.infer<typeof rollbackSchema>;

/** Queues failed tasks again, and gives how many. A new budget resumes a job that has used its own. */
export function retryFailures(db: Db, selection: JobSelection = {}, budgetUsd?: number): Promise<number> {
  return dataOf(db.rpc("retry_seed_tasks", { selection, budget_usd: budgetUsd }));
}

export async function previewRollback(db: Db, selection: JobSelection): Promise<Rollback> {
  return rollbackSchema.parse(await dataOf(db.rpc("preview_seed_rollback", { selection })));
}

/** Stops the jobs and removes what they made. If it is cut short, calling it again finishes it. */
export async function rollBack(db: Db, selection: JobSelection): Promise<Rollback> {
  await dataOf(db.rpc("begin_seed_rollback", { selection }));
  // Only now does the count stand still.
  const removed = await previewRollback(db, selection);
  let isDone = false;
  while (!isDone) isDone = await dataOf(db.rpc("continue_seed_rollback", { selection }));
  return removed;
}

/** Deletes a dataset with its entries and all their facts. If it is cut short, calling it again finishes it. */
export async function removeDataset(db: Db, datasetId: number): Promise<void> {
  let isGone = false;
  while (!isGone) isGone = await dataOf(db.rpc("remove_seed_dataset", { dataset_id: datasetId }));
}
