import { z } from "zod";
import { listingSchema, sourceFilterSchema } from "../../catalog/description.ts";
import { listSources } from "../../catalog/list-sources.ts";
import { syncReportSchema, syncRequestSchema } from "../../catalog/sync-request.ts";
import {
  cleanUpSchema,
  createSources,
  erasureSchema,
  healthFilterSchema,
  healthPageSchema,
} from "../../catalog/tenants/sources.ts";
import { MAX_REQUEST_BYTES } from "../../platform/http.ts";
import { requireOperator } from "../require-operator.ts";
import { route } from "../route.ts";
import { sourceParams } from "../shapes.ts";

export const SOURCE_ROUTES = [
  route({
    endpoint: "GET /sources",
    summary: "The whole catalog, by tier and name",
    audience: "readers",
    query: sourceFilterSchema,
    reply: listingSchema,
    run: ({ db, platform: { secrets, now }, query }) => listSources({ db, secrets, now }, query),
  }),
  route({
    endpoint: "GET /sources/health",
    summary: "How the polls of each source have gone",
    audience: "operators, and members for their workspace",
    query: healthFilterSchema,
    reply: healthPageSchema,
    run: ({ db, query }) => createSources(db).listHealth(query),
  }),
  route({
    endpoint: "POST /sources/sync",
    summary: "Load a catalog, or else the bundled one",
    audience: "operators",
    body: syncRequestSchema.pick({ catalog: true, dryRun: true, force: true }),
    bodyLimits: { maxBytes: MAX_REQUEST_BYTES },
    reply: syncReportSchema,
    // A sync runs as the service role, so the database will not check the caller.
    admit: requireOperator,
    async run({ platform, body }) {
      const { syncCatalog } = await import("../../catalog/sync.ts");
      return syncReportSchema.parse((await syncCatalog(platform, syncRequestSchema.parse(body))).report);
    },
  }),
  route({
    endpoint: "POST /sources/clean-up",
    summary: "Clear the polling state that nothing uses any more",
    audience: "operators",
    reply: cleanUpSchema,
    run: ({ db }) => createSources(db).cleanUp(),
  }),
  route({
    endpoint: "POST /sources/:id/refresh",
    summary: "Bring a source's next poll forward",
    audience: "operators, and members for their workspace",
    params: sourceParams,
    reply: z.object({ nextPollAt: z.string() }),
    run: async ({ db, params }) => ({ nextPollAt: await createSources(db).refresh(params.id) }),
  }),
  route({
    endpoint: "POST /sources/:id/erase",
    summary: "Erase all that a source has brought",
    audience: "operators, and members for their workspace",
    params: sourceParams,
    body: z.strictObject({ remove: z.boolean().optional().describe("Deletes a workspace's own source as well.") }),
    reply: erasureSchema,
    run: ({ db, params, body }) => createSources(db).erase(params.id, body),
  }),
];
