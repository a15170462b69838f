import { z } from "zod";
import { syncRequestSchema } from "../../../shared/catalog/sync-request.ts";
import { syncCatalog } from "../../../shared/catalog/sync.ts";
import { findIcons } from "../../../shared/ingest/icons/find-icons.ts";
import { defineFunction } from "../../../shared/platform/edge-function.ts";
import { inspectServices } from "../../../shared/platform/services.ts";

export const createHandler = defineFunction({
  name: "sync",
  input: syncRequestSchema.extend({
    /** Looks for icons, and syncs nothing. */
    icons: z.boolean().default(false),
  }).refine(({ icons, catalog }) => !icons || catalog === undefined, "A call for icons takes no catalog."),
  // A 202 would hide a refusal. Only the schedules, which read their run records, go without an answer.
  isAwaited: ({ icons, onlyOverBundled }) => !icons && !onlyOverBundled,
  run: (platform, { icons, ...request }) => icons ? findIcons(platform) : syncCatalog(platform, request),
  inspect: inspectServices,
});
