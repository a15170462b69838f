import { pollDueSources } from "../../../shared/ingest/poll-due-sources.ts";
import { defineFunction } from "../../../shared/platform/edge-function.ts";

export const createHandler = defineFunction({ name: "ingest", run: pollDueSources, wakes: ["ingest", "worker"] });
