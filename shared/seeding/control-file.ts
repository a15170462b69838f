import { parse as parseYaml } from "yaml";
import { z } from "zod";
import { dataOf, type Db } from "../platform/database.ts";
import { describeIssues, FactloomError, messageOf } from "../platform/errors.ts";
import { generateEntries, generationSchema, type StartedJob } from "./start-jobs.ts";

export const MAX_CONTROL_FILE_BYTES = 100_000;

const { budgetUsd, tone, guidance, factsPerEntry, topics } = generationSchema.shape;
const { topic, count, focus } = topics.element.shape;

// Strict, so that a misspelt budget is an error and not an unlimited run.
const controlSchema = z.strictObject({
  budget_usd: budgetUsd.unwrap(),
  tone,
  guidance,
  facts_per_entry: factsPerEntry,
  topics: z.array(z.strictObject({ topic, entries: count, focus })).default([]),
  quotas: z.record(z.string(), z.int32().nonnegative()).default({}),
});

export type Control = z.infer<typeof controlSchema>;

/** Markdown that opens with YAML between lines of three dashes. The rest, less its comments, is guidance for the model. */
export function readControlFile(text: string): Control {
  const [, heading, body = ""] = /^\s*---[ \t]*\r?\n([^]*?)^---[ \t]*$([^]*)/m.exec(text) ?? [];
  if (heading === undefined) throw badControl("It must open with its settings between two lines of ---.");

  let settings: object;
  try {
    settings = parseYaml(heading);
  } catch (error) {
    throw badControl(messageOf(error));
  }
  const prose = body.replace(/<!--[^]*?-->/g, "").trim();
  const { data, error } = controlSchema.safeParse({ ...prose && { guidance: prose }, ...settings });
  if (error) throw badControl(describeIssues(error).join("; "));
  return data;
}

/** Brings each topic up to its number of curated entries, explodes the new ones, and sets the quotas. */
export async function followControlFile(
  db: Db,
  control: Control,
  { workspaceId, dryRun = false }: { workspaceId?: string; dryRun?: boolean } = {},
): Promise<StartedJob> {
  const quotas = Object.entries(control.quotas);
  if (workspaceId && quotas.length > 0) {
    throw badControl("Quotas are for shared topics, so a workspace's file can have none.");
  }

  const started = await generateEntries(db, {
    workspaceId,
    budgetUsd: control.budget_usd,
    tone: control.tone,
    guidance: control.guidance,
    factsPerEntry: control.facts_per_entry,
    topics: control.topics.map(({ entries, ...topic }) => ({ ...topic, count: entries })),
    areTotals: true,
    explodes: true,
  }, dryRun);
  if (!dryRun) { for (const [topic, facts] of quotas) await dataOf(db.rpc("set_seed_quota", { topic, facts })); }
  return started;
}

function badControl(cause: string): FactloomError {
  return new FactloomError("bad_control_file", `The control file cannot be used. ${cause}`);
}
