import { createSources } from "../../shared/catalog/tenants/sources.ts";
import type { Waiting } from "../../shared/models/spend.ts";
import { dataOf } from "../../shared/platform/database.ts";
import { counted } from "../parts/wording.ts";
import { db } from "../project/client.ts";
import { countDeadLetters } from "../queue/jobs.ts";
import type { Activity } from "./activity.ts";

export interface Concern {
  title: string;
  hint: string;
  /** The page on which to mend it. */
  path: string;
  isUrgent?: boolean;
}

const STALLS: Record<string, Concern> = {
  ingestion_paused: {
    title: "Ingestion is paused",
    hint: "The database is near size_ceiling_mb. Raise it, or keep less.",
    path: "/settings",
  },
  ingestion_stalled: {
    title: "Ingestion has stalled",
    hint: "Sources are overdue and none is being polled. Run factloom doctor.",
    path: "/sources",
  },
  queue_stalled: {
    title: "The queue has stalled",
    hint: "Work is ready and no worker is doing it. Run factloom doctor.",
    path: "/queue",
  },
};

const ifAny = (count: number, one: string, many: string, rest: Omit<Concern, "title">): Concern[] =>
  count > 0 ? [{ title: counted(count, one, many), ...rest }] : [];

export async function findConcerns(): Promise<Concern[]> {
  const [stalls, deadLetters, { totals }, labels] = await Promise.all([
    dataOf(db.rpc("find_stalls")),
    countDeadLetters(),
    createSources(db).listHealth({ limit: 1 }),
    dataOf(db.from("unmapped_categories").select("external_slug").limit(3)),
  ]);
  return [
    ...stalls.flatMap((stall) => STALLS[stall] ?? []).map((concern) => ({ ...concern, isUrgent: true })),
    ...ifAny(deadLetters, "dead letter", "dead letters", {
      hint: "Jobs that used up their attempts.",
      path: "/queue",
      isUrgent: true,
    }),
    ...ifAny(totals.failed, "source is failing", "sources are failing", {
      hint: "They are tried again, less and less often.",
      path: "/sources/failed",
    }),
    ...ifAny(totals.quiet, "source has gone quiet", "sources have gone quiet", {
      hint: "They answer, but have long had nothing new.",
      path: "/sources/quiet",
    }),
    ...labels.length === 0 ? [] : [{
      title: "Some labels lead to no topic",
      hint: `Such as ${labels.map(({ external_slug }) => `“${external_slug}”`).join(", ")}.`,
      path: "/taxonomy",
    }],
  ];
}

export function modelConcerns(waiting: Waiting[]): Concern[] {
  return [...Map.groupBy(waiting, ({ cause, remedy }) => `${cause} ${remedy}`)].flatMap(([hint, kinds]) =>
    ifAny(kinds.reduce((sum, { jobs }) => sum + jobs, 0), "job waits for a model", "jobs wait for a model", {
      hint,
      path: "/settings",
    })
  );
}

export function editorsConcerns({ disputedFacts, drafts }: Activity["totals"]): Concern[] {
  return [
    ...ifAny(disputedFacts, "fact is disputed", "facts are disputed", {
      hint: "Their sources disagree, so they are not served.",
      path: "/facts/disputed",
    }),
    ...ifAny(drafts, "draft is unpublished", "drafts are unpublished", {
      hint: "Readers see them once you publish.",
      path: "/seeding",
    }),
  ];
}
