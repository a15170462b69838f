import { syncCatalog, syncRequestSchema } from "../../../shared/catalog/sync.ts";
import { defineFunction } from "../../../shared/platform/edge-function.ts";
import { inspectServices } from "../../../shared/platform/services.ts";

export const createHandler = defineFunction({
  name: "sync",
  input: syncRequestSchema,
  run: syncCatalog,
  inspect: inspectServices,
});
