import { dataOf } from "../platform/database.ts";
import type { Json } from "../platform/database.types.ts";
import type { Platform } from "../platform/platform.ts";
import { type Claimed, defer, type Job, type JobKind, runClaimed } from "../platform/queue.ts";
import { addCounts, type Counts } from "../platform/steps.ts";
import { askModel, type Prompt, type Reply } from "./ask-model.ts";
import type { Errand } from "./call-model.ts";
import { SEEDING_TASKS, type Task } from "./model-settings.ts";
import { ModelWait, WAITS } from "./waits.ts";

/** Whose money a job spends. Jobs of different owners never share a prompt. */
export type Owner = { workspaceId: string | null; seedJobId?: number | null };

/** Its batch is the jobs that go into one call. */
export interface ModelJobKind<Payload extends Json & Owner> extends JobKind<Payload> {
  task: Task;
}

export type Ask = <Answer>(prompt: Prompt<Answer>) => Promise<Reply<Answer>>;

export interface ModelWork {
  kind: { name: string; batchSize: number; task: Task };
  /** Finishes, fails or hands back each job. Gives any wait that other jobs would meet too. */
  run(
    platform: Platform,
    way: Pick<Errand, "settings" | "route">,
    claimed: Claimed,
  ): Promise<{ counts: Counts; wait?: ModelWait }>;
}

/** Work for `workModelJobs`. `run` asks once and commits, as for `workQueue`. A wait that it lets pass costs no attempt. */
export function modelJobs<Payload extends Json & Owner>(
  kind: ModelJobKind<Payload>,
  run: (platform: Platform, jobs: Job<Payload>[], ask: Ask) => Promise<Counts>,
): ModelWork {
  return {
    kind,
    async run(platform, way, claimed) {
      const counts: Counts = {};
      let wait: ModelWait | undefined;

      async function runForOwner(_: Platform, jobs: Job<Payload>[]): Promise<Counts> {
        const { workspaceId, seedJobId } = jobs[0]!.payload;
        const isSeedWork = Boolean(seedJobId) || SEEDING_TASKS.some((task) => task === kind.task);
        const purpose = isSeedWork ? `seed_${kind.task}` : kind.task;
        const ask: Ask = async (prompt) => {
          const reply = await askModel(platform, { ...way, purpose, workspaceId, seedJobId }, prompt);
          addCounts(counts, { modelAnswers: 1 });
          return reply;
        };

        try {
          if (wait) throw wait;
          return await run(platform, jobs, ask);
        } catch (error) {
          if (!(error instanceof ModelWait)) throw error;
          await defer(platform.db, kind, jobs);
          if (WAITS[error.reason].stops === "owner") await park(platform, kind, { workspaceId, seedJobId }, error);
          else wait = error;
          return {};
        }
      }

      for (const batch of Map.groupBy(claimed, ({ payload }) => ownerOf(payload)).values()) {
        addCounts(counts, await runClaimed(platform, kind, batch, runForOwner));
      }
      return { counts, wait };
    },
  };
}

function ownerOf(payload: unknown): string {
  const { workspaceId, seedJobId }: Partial<Owner> = Object(payload);
  return JSON.stringify([workspaceId, seedJobId]);
}

async function park({ db }: Platform, kind: { name: string }, owner: Owner, { reason, ms }: ModelWait): Promise<void> {
  await dataOf(db.rpc("park_jobs", { kind: kind.name, owner, reason, seconds: ms / 1000 }));
}
