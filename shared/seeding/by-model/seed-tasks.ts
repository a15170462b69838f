import { z } from "zod";
import { type Ask, modelJobs, type ModelWork } from "../../models/model-jobs.ts";
import type { Task } from "../../models/model-settings.ts";
import { dataOf } from "../../platform/database.ts";
import type { Json } from "../../platform/database.types.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Lease } from "../../platform/queue.ts";
import { startTask } from "../workers.ts";

export const ownerSchema = z.object({ seedJobId: z.int(), workspaceId: z.string().nullable() });

/** What every commit of a seed task is told. */
export type Receipt = () => { lease: Lease; worker: Json };

/** A kind of seed task: one to a call, which ends with the RPC that commits it and counts what it did. */
export function seedTasks<Payload extends Json & z.infer<typeof ownerSchema>>(
  kind: { name: string; task: Task; payload: z.ZodType<Payload> },
  run: (
    platform: Platform,
    payload: Payload,
    ask: Ask,
    receipt: Receipt,
  ) => Promise<Parameters<typeof dataOf<Json>>[0]>,
): ModelWork {
  return modelJobs({ ...kind, batchSize: 1 }, async (platform, [job], ask) => {
    const worker = startTask(platform);
    const committed = await run(platform, job!.payload, ask, () => ({ lease: job!.lease, worker: worker() }));
    return z.record(z.string(), z.number()).parse(await dataOf(committed));
  });
}

/** What a model wrote, as one line that Postgres can store. */
export const oneLine = (text: string) => text.toWellFormed().replace(/[\s\p{Cc}]+/gu, " ").trim();
