import { ingest } from "../../../shared/ingest/ingest.ts";
import { defineFunction } from "../../../shared/platform/edge-function.ts";

export const createHandler = defineFunction({ name: "ingest", run: ingest, wakes: ["ingest", "worker"] });
