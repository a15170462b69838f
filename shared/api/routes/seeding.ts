import { z } from "zod";
import { storedFileSchema, storeSeedFiles } from "../../seeding/datasets/store-seed-file.ts";
import { listSeedEntries, seedEntryFilterSchema, seedEntryPageSchema } from "../../seeding/list-entries.ts";
import { parseRecords, seedRecordsSchema } from "../../seeding/parsing/parse-records.ts";
import { draftPreviewSchema, draftSelectionSchema, previewDrafts, publishDrafts } from "../../seeding/publish.ts";
import {
  jobSelectionSchema,
  previewRollback,
  retryFailures,
  rollBack,
  rollbackSchema,
} from "../../seeding/recovery.ts";
import {
  explodeEntries,
  explosionSchema,
  generateEntries,
  generationSchema,
  startedExplosionSchema,
  startedJobSchema,
} from "../../seeding/start-jobs.ts";
import { getSeedStats, seedStatsSchema } from "../../seeding/stats.ts";
import { requireOperator } from "../require-operator.ts";
import { route } from "../route.ts";
import { BATCH_LIMITS, dryRunQuery } from "../shapes.ts";

const skippedSchema = z.array(z.object({ origin: z.object({ row: z.int().optional() }), reason: z.string() }));

export const SEED_ROUTES = [
  route({
    endpoint: "PUT /seed/entries",
    summary: "Store records as a dataset, as a file of that name would be. Their facts are drafts",
    audience: "operators",
    query: dryRunQuery,
    body: seedRecordsSchema.extend({ workspaceId: z.guid().optional() }),
    bodyLimits: BATCH_LIMITS,
    reply: storedFileSchema.extend({ skipped: skippedSchema, remarks: skippedSchema }),
    admit: requireOperator,
    async run({ db, query, body: { workspaceId, ...records } }) {
      const parsed = parseRecords(records);
      const [stored] = await storeSeedFiles(db, [parsed], { ...query, workspaceId });
      return { ...stored!, skipped: parsed.skipped, remarks: parsed.remarks };
    },
  }),
  route({
    endpoint: "GET /seed/entries",
    summary: "Seed entries",
    audience: "operators",
    query: seedEntryFilterSchema,
    reply: seedEntryPageSchema,
    admit: requireOperator,
    run: ({ db, query }) => listSeedEntries(db, query),
  }),
  route({
    endpoint: "GET /seed/stats",
    summary: "Entries, facts, spend and the latest jobs, with an ETA",
    audience: "operators",
    reply: seedStatsSchema,
    admit: requireOperator,
    run: ({ db }) => getSeedStats(db),
  }),
  route({
    endpoint: "POST /seed/generate",
    summary: "Have a model propose entries",
    audience: "operators",
    query: dryRunQuery,
    body: generationSchema.strict(),
    reply: startedJobSchema,
    run: ({ db, query, body }) => generateEntries(db, body, query.dryRun),
  }),
  route({
    endpoint: "POST /seed/explode",
    summary: "Have a model turn entries into facts",
    audience: "operators",
    query: dryRunQuery,
    body: explosionSchema.strict(),
    reply: startedExplosionSchema,
    run: ({ db, query, body }) => explodeEntries(db, body, query.dryRun),
  }),
  route({
    endpoint: "POST /seed/publish",
    summary: "Make drafts readable",
    audience: "operators",
    query: dryRunQuery,
    body: draftSelectionSchema.strict(),
    reply: draftPreviewSchema.extend({ published: z.int() }),
    async run({ db, query, body }) {
      const preview = await previewDrafts(db, body);
      return { ...preview, published: query.dryRun ? 0 : await publishDrafts(db, preview) };
    },
  }),
  route({
    endpoint: "POST /seed/retry",
    summary: "Queue failed tasks again",
    audience: "operators",
    body: jobSelectionSchema.strict(),
    reply: z.object({ retried: z.int() }),
    run: async ({ db, body }) => ({ retried: await retryFailures(db, body) }),
  }),
  route({
    endpoint: "POST /seed/rollback",
    summary: "Remove what one job has made",
    audience: "operators",
    query: dryRunQuery,
    // An empty body must not remove everything.
    body: jobSelectionSchema.required({ jobId: true }).strict(),
    reply: rollbackSchema,
    run: ({ db, query, body }) => (query.dryRun ? previewRollback : rollBack)(db, body),
  }),
];
