import type { Tables } from "../shared/platform/database.types.ts";
import type { Counts } from "../shared/platform/steps.ts";
import { noteWhyModelsWait } from "./model-notes.ts";
import { counted, details } from "./output.ts";

type Backlog = Tables<"backlog">;

/** A function that the command line can call until its work is done. */
export interface Stage {
  functionName: string;
  /** The counts that its report has even when they are zero. */
  counts: string[];
  ready(backlog: Backlog): number;
  held(backlog: Backlog): number;
  /** The runs that wait for models, and how many more should. They come on top of `max_parallel_runs`. */
  modelRuns?(backlog: Backlog): { underWay: number; wanted: number };
  describe(counts: Counts): string;
  /** Says what was left undone, and why. */
  noteWhatWaits?: typeof noteWhyModelsWait;
}

export const INGEST: Stage = {
  functionName: "ingest",
  counts: [
    "polled",
    "ok",
    "unchanged",
    "empty",
    "failed",
    "requests",
    "failedRequests",
    "items",
    "stored",
    "updated",
    "duplicate",
    "erased",
    "skipped",
  ],
  ready: (backlog) => Number(backlog.due_sources) + Number(backlog.due_providers),
  held: (backlog) => Number(backlog.leased_sources),
  describe: (
    { polled = 0, unchanged, empty, failed, requests, failedRequests, stored = 0, updated, duplicate, erased, skipped },
  ) =>
    `Polled ${counted(polled, "feed")}${details({ unchanged, empty, failed })}` +
    (requests ? ` and made ${counted(requests, "news API request")}${details({ failed: failedRequests })}: ` : ": ") +
    `${counted(stored, "new article")}${details({ updated, duplicate, erased, skipped })}.`,
};

/** The worker's other counts, each with what it counts. One that is not named here shows only in `--json`. */
const ALSO_DONE: Record<string, [one: string, many?: string]> = {
  seededFacts: ["seeded fact"],
  syntheses: ["story summary", "story summaries"],
  storiesRead: ["story read by a model", "stories read by a model"],
  factsByModel: ["fact by a model", "facts by a model"],
  factsRejected: ["claim rejected by rules", "claims rejected by rules"],
  factsConfirmed: ["fact confirmed by a model", "facts confirmed by a model"],
  factsRefuted: ["fact rejected by a model", "facts rejected by a model"],
  proposedEntries: ["proposed entry", "proposed entries"],
  explodedEntries: ["exploded entry", "exploded entries"],
  superFacts: ["super fact"],
  rewrittenFacts: ["rewritten fact"],
  challenges: ["challenge"],
  modelChallenges: ["challenge by a model", "challenges by a model"],
  modelAnswers: ["answer from a model", "answers from models"],
};

export const WORK: Stage = {
  functionName: "worker",
  counts: ["placed", "merged", "pagesRead", "pagesFailed", "jobs", "facts", "failedJobs"],
  ready: (backlog) => Number(backlog.ready_lanes) + Number(backlog.ready_jobs) + Number(backlog.due_pages),
  held: (backlog) =>
    Number(backlog.leased_lanes) + Number(backlog.leased_jobs) + Number(backlog.leased_pages) +
    Number(backlog.briefly_held_kinds),
  modelRuns: (backlog) => ({ underWay: Number(backlog.model_runs), wanted: Number(backlog.wanted_model_runs) }),
  noteWhatWaits: noteWhyModelsWait,
  describe({ placed = 0, pagesRead = 0, pagesFailed, facts = 0, failedJobs = 0, ...counts }) {
    const also = Object.entries(ALSO_DONE).flatMap(([name, noun]) =>
      counts[name] ? counted(counts[name], ...noun) : []
    );
    return `Placed ${counted(placed, "article")} in stories and found ${counted(facts, "new fact")}.` +
      (pagesRead || pagesFailed ? ` Read ${counted(pagesRead, "page")}${details({ unreadable: pagesFailed })}.` : "") +
      (also.length > 0 ? ` Also: ${also.join(", ")}.` : "") +
      (failedJobs > 0 ? ` ${counted(failedJobs, "job")} failed; see: factloom queue list` : "");
  },
};
