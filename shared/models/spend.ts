import { z } from "zod";
import { allRows, dataOf, type Db } from "../platform/database.ts";
import { WAIT_REASONS, WAITS } from "./waits.ts";

const limitSchema = z.object({
  workspaceId: z.string().nullable(),
  name: z.enum(["daily_cap", "workspace_share", "news_share", "seed_share"]),
  limitUsd: z.coerce.number(),
  spentUsd: z.coerce.number(),
});

const totalSchema = z.object({
  purpose: z.string(),
  model: z.string(),
  calls: z.number(),
  failedCalls: z.number(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  costUsd: z.number(),
});

export const waitingSchema = z.object({
  kind: z.string(),
  /** Those that are not running. Some may wait for another reason, or only for their next try. */
  jobs: z.int(),
  reason: z.enum(WAIT_REASONS),
  cause: z.string(),
  remedy: z.string(),
});

export const spendSchema = z.object({
  /** 0 when models are off. */
  capUsd: z.number(),
  todayUsd: z.number(),
  limits: z.array(limitSchema),
  days: z.int(),
  totalUsd: z.number(),
  byPurpose: z.array(totalSchema),
  waiting: z.array(waitingSchema),
});

export type Waiting = z.infer<typeof waitingSchema>;
export type Spend = z.infer<typeof spendSchema>;

/** For operators. */
export async function getSpend(db: Db, days = 1): Promise<Spend> {
  const limits = z.array(limitSchema).parse(
    await allRows((from, to) =>
      db.from("spend_today").select("workspaceId:workspace_id, name, limitUsd:limit_usd, spentUsd:spent_usd")
        .order("workspace_id", { nullsFirst: true }).order("limit_usd", { ascending: false }).order("name").range(
          from,
          to,
        )
    ),
  );
  const { limitUsd: capUsd, spentUsd: todayUsd } = limits.find(({ name }) => name === "daily_cap")!;
  const byPurpose = z.array(totalSchema).parse(await dataOf(db.rpc("spend_by_purpose", { days })));
  const totalUsd = Number(byPurpose.reduce((sum, { costUsd }) => sum + costUsd, 0).toFixed(9));
  return { capUsd, todayUsd, limits, days, totalUsd, byPurpose, waiting: await listWaitingModelWork(db, capUsd > 0) };
}

/** The kinds of job that wait for money, a key or a provider. For operators. */
export async function listWaitingModelWork(db: Db, areModelsOn: boolean): Promise<Waiting[]> {
  const queues = await dataOf(db.from("queue_depths").select().eq("needs_model", true));
  return queues.flatMap(({ kind, ready, delayed, waiting_for }) => {
    const reason = areModelsOn ? WAIT_REASONS.find((known) => known === waiting_for) : "models_off";
    const jobs = Number(delayed) + (areModelsOn ? 0 : Number(ready));
    if (!reason || jobs === 0) return [];
    return { kind: String(kind), jobs, reason, cause: WAITS[reason].cause, remedy: WAITS[reason].remedy };
  });
}
