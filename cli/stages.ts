import type { Tables } from "../shared/platform/database.types.ts";
import type { Counts } from "../shared/platform/steps.ts";
import { counted, details } from "./output.ts";

type Backlog = Tables<"backlog">;

/** A function that the command line can call until its work is done. */
export interface Stage {
  functionName: string;
  /** Every count that its report can have. */
  counts: string[];
  ready(backlog: Backlog): number;
  held(backlog: Backlog): number;
  describe(counts: Counts): string;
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

export const WORK: Stage = {
  functionName: "worker",
  counts: ["placed", "merged", "pagesRead", "pagesFailed", "jobs", "facts", "failedJobs"],
  ready: (backlog) => Number(backlog.ready_lanes) + Number(backlog.ready_jobs) + Number(backlog.due_pages),
  held: (backlog) => Number(backlog.leased_lanes) + Number(backlog.leased_jobs) + Number(backlog.leased_pages),
  describe: ({ placed = 0, pagesRead = 0, pagesFailed, facts = 0, failedJobs = 0 }) =>
    `Placed ${counted(placed, "article")} in stories and found ${counted(facts, "new fact")}.` +
    (pagesRead || pagesFailed ? ` Read ${counted(pagesRead, "page")}${details({ unreadable: pagesFailed })}.` : "") +
    (failedJobs > 0 ? ` ${counted(failedJobs, "job")} failed; see: factloom queue list` : ""),
};
