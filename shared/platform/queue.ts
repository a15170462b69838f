import { z } from "zod";
import { dataOf, type Db } from "./database.ts";
import type { Json } from "./database.types.ts";
import { describeIssues, messageOf } from "./errors.ts";
import type { Platform } from "./platform.ts";
import type { Counts, Step } from "./steps.ts";

export const claimedSchema = z.array(z.object({ id: z.number(), delivery: z.number(), payload: z.unknown() }));

export type Claimed = z.infer<typeof claimedSchema>;

/** Proof of holding a job. It lapses when the job is delivered again. */
export type Lease = { id: number; delivery: number };

export interface Job<Payload> {
  lease: Lease;
  payload: Payload;
}

export interface JobKind<Payload extends Json> {
  /** As added by private.add_job_kind(). */
  name: string;
  payload: z.ZodType<Payload>;
  batchSize: number;
}

export function enqueue<Payload extends Json>(db: Db, kind: JobKind<Payload>, payloads: Payload[]): Promise<number> {
  return dataOf(db.rpc("enqueue_jobs", { kind: kind.name, payloads: payloads as Json[] }));
}

/** Hands jobs back without using up an attempt. */
export async function defer(db: Db, kind: { name: string }, jobs: Job<unknown>[], delaySeconds = 0): Promise<void> {
  if (jobs.length === 0) return;
  const leases = jobs.map(({ lease }) => lease);
  await dataOf(db.rpc("defer_jobs", { kind: kind.name, leases, delay_seconds: delaySeconds }));
}

export type RunJobs<Payload> = (platform: Platform, jobs: Job<Payload>[]) => Promise<Counts>;

/** The step that works a queue. `run` finishes its jobs in the RPC that commits their results. */
export function workQueue<Payload extends Json>(kind: JobKind<Payload>, run: RunJobs<Payload>): Step {
  return async (platform) => {
    const claimed = claimedSchema.parse(
      await dataOf(platform.db.rpc("claim_jobs", { kind: kind.name, max_count: kind.batchSize })),
    );
    return claimed.length > 0 ? runClaimed(platform, kind, claimed, run) : null;
  };
}

/** If `run` throws, its jobs are tried again one by one, so that a bad job delays its neighbours but cannot fail them. */
export async function runClaimed<Payload extends Json>(
  platform: Platform,
  kind: JobKind<Payload>,
  claimed: Claimed,
  run: RunJobs<Payload>,
): Promise<Counts> {
  const jobs: Job<Payload>[] = [];
  const failures: (Lease & { error: string })[] = [];
  for (const { payload, ...lease } of claimed) {
    const { data, error } = kind.payload.safeParse(payload);
    if (error) failures.push({ ...lease, error: `Bad payload: ${describeIssues(error).join("; ")}` });
    else jobs.push({ lease, payload: data });
  }

  let counts: Counts = {};
  try {
    if (jobs.length > 0) counts = await run(platform, jobs);
  } catch (error) {
    failures.push(...jobs.map(({ lease }) => ({ ...lease, error: messageOf(error) })));
  }
  if (failures.length > 0) await dataOf(platform.db.rpc("fail_jobs", { kind: kind.name, failures }));
  return { ...counts, failedJobs: failures.length };
}
