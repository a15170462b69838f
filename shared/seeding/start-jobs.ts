import { z } from "zod";
import { dataOf, type Db } from "../platform/database.ts";
import { FACTS_PER_ENTRY } from "./by-model/prompts.ts";
import { estimateCost, type Tokens, TOKENS_OF } from "./estimate.ts";

const jobRequestSchema = z.object({
  workspaceId: z.uuid().optional(),
  /** The most that the job may cost, with its facts' checks and challenges. It then waits for a larger budget. */
  budgetUsd: z.number().positive().optional(),
  tone: z.string().max(300).optional(),
  guidance: z.string().max(4000).optional(),
});
const factsPerEntry = z.int().min(1).max(30).optional();
const choice = { topic: z.string().optional(), limit: z.int32().positive().optional() };

export const generationSchema = jobRequestSchema.extend({
  topics: z.array(
    z.object({ topic: z.string(), count: z.int().min(1).max(5000), focus: z.string().max(300).optional() }),
  ),
  /** Each count is how many curated entries its topic should have, and not how many to add. */
  areTotals: z.boolean().optional(),
  /** The same job explodes the entries that it adds. */
  explodes: z.boolean().optional(),
  factsPerEntry,
});
export const explosionSchema = jobRequestSchema.extend({
  ...choice,
  datasetId: z.int().optional(),
  spinoffs: z.boolean().optional(),
  factsPerEntry,
});
export const superFactSearchSchema = jobRequestSchema.extend(choice);
/** With `all`, it also reviews the facts that no rule finds fault with. */
export const cleanupSchema = jobRequestSchema.extend({ ...choice, all: z.boolean().optional() });

export const startedJobSchema = z.object({
  /** Null in a dry run, and when there was nothing to do. */
  jobId: z.int().nullable(),
  /** Entries, groups of facts, or facts. */
  units: z.int(),
  estimatedUsd: z.number().nullable(),
});
export const startedExplosionSchema = startedJobSchema.extend({
  /** Entries that were passed over for having no topic. */
  unfiled: z.int(),
  waitingSpinoffs: z.int(),
  /** If not, nothing was queued for one. */
  modelIsOn: z.boolean(),
});

export type StartedJob = z.infer<typeof startedJobSchema>;
export type StartedExplosion = z.infer<typeof startedExplosionSchema>;

export function generateEntries(
  db: Db,
  request: z.infer<typeof generationSchema>,
  dryRun = false,
): Promise<StartedJob> {
  const explosion = request.explodes ? TOKENS_OF.explosion(request.factsPerEntry ?? FACTS_PER_ENTRY) : {};
  return start(db, "generate_seed_entries", request, dryRun, { ...TOKENS_OF.proposal, ...explosion });
}

export function explodeEntries(
  db: Db,
  request: z.infer<typeof explosionSchema> = {},
  dryRun = false,
): Promise<StartedExplosion> {
  return start(
    db,
    "explode_seed_entries",
    request,
    dryRun,
    TOKENS_OF.explosion(request.factsPerEntry ?? FACTS_PER_ENTRY),
  );
}

export function findSuperFacts(
  db: Db,
  request: z.infer<typeof superFactSearchSchema> = {},
  dryRun = false,
): Promise<StartedJob> {
  return start(db, "find_super_facts", request, dryRun, TOKENS_OF.group);
}

export function cleanUpFacts(db: Db, request: z.infer<typeof cleanupSchema> = {}, dryRun = false): Promise<StartedJob> {
  return start(db, "clean_up_seeded_facts", request, dryRun, TOKENS_OF.rewrite);
}

async function start<Started extends StartedJob>(
  db: Db,
  name: "generate_seed_entries" | "explode_seed_entries" | "find_super_facts" | "clean_up_seeded_facts",
  request: z.infer<typeof jobRequestSchema>,
  dryRun: boolean,
  tokens: Tokens,
): Promise<Started> {
  const started = await dataOf(db.rpc(name, { request, dry_run: dryRun })) as Started;
  return { ...started, estimatedUsd: await estimateCost(db, started.units, tokens) };
}
