import { ingest } from "../../../shared/ingest/ingest.ts";
import { declareKeys } from "../../../shared/ingest/providers/ask-due-providers.ts";
import { defineFunction } from "../../../shared/platform/edge-function.ts";

export const createHandler = defineFunction({
  name: "ingest",
  run: ingest,
  inspect: declareKeys,
  wakes: ["ingest", "worker"],
});
