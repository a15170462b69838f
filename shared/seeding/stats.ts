import { z } from "zod";
import { dataOf, type Db } from "../platform/database.ts";

const LATEST = 20;

export const seedJobSchema = z.object({
  id: z.int(),
  kind: z.string(),
  status: z.string(),
  waitingFor: z.string().nullable(),
  workspaceId: z.string().nullable(),
  datasetId: z.int().nullable(),
  parameters: z.record(z.string(), z.unknown()),
  openTasks: z.int(),
  failedTasks: z.int(),
  entries: z.int(),
  facts: z.int(),
  proposals: z.int(),
  costUsd: z.number(),
  errors: z.array(z.string()),
  createdAt: z.string(),
});

export const seedStatsSchema = z.object({
  entriesByStatus: z.record(z.string(), z.int()),
  unmappedLabels: z.array(z.object({ label: z.string().nullable(), entries: z.int() })),
  factsBySourceType: z.array(
    z.object({ sourceType: z.string(), facts: z.int(), published: z.int(), drafts: z.int(), unchecked: z.int() }),
  ),
  spendUsd: z.number(),
  openTasks: z.int(),
  etaSeconds: z.number().nullable(),
  workers: z.array(
    z.object({ worker: z.string(), tasks: z.int(), entries: z.int(), facts: z.int(), entriesPerMinute: z.number() }),
  ),
  datasets: z.array(z.object({ id: z.int(), file: z.string(), sheet: z.string().nullable() })),
  jobs: z.array(seedJobSchema),
});

export type SeedJob = z.infer<typeof seedJobSchema>;
export type SeedStats = z.infer<typeof seedStatsSchema>;

/** The totals, with the latest 20 workers, datasets and jobs. */
export async function getSeedStats(db: Db): Promise<SeedStats> {
  const newest = { ascending: false };
  const [progress, workers, datasets, jobs] = await Promise.all([
    dataOf(db.from("seed_progress").select().single()),
    dataOf(db.from("seed_workers").select().order("last_worked_at", newest).limit(LATEST)),
    dataOf(db.from("seed_datasets").select("id, file, sheet").order("updated_at", newest).limit(LATEST)),
    listSeedJobs(db),
  ]);
  return seedStatsSchema.parse({
    ...inCamelCase(progress),
    workers: workers.map(inCamelCase),
    datasets,
    jobs: jobs.jobs,
  });
}

/** The newest first. The cursor of one page gives the next. */
export async function listSeedJobs(db: Db, cursor?: number): Promise<{ jobs: SeedJob[]; cursor: number | null }> {
  const rows = await dataOf(
    db.from("seed_job_reports").select().lt("id", cursor ?? Number.MAX_SAFE_INTEGER).order("id", { ascending: false })
      .limit(LATEST),
  );
  const jobs = rows.map((row) => seedJobSchema.parse(inCamelCase(row)));
  return { jobs, cursor: jobs.length === LATEST ? jobs.at(-1)!.id : null };
}

function inCamelCase(row: object): object {
  return Object.fromEntries(
    Object.entries(row).map(([key, value]) => [key.replace(/_(.)/g, (_, letter) => letter.toUpperCase()), value]),
  );
}
