import { decodeFile } from "../../shared/files/decode.ts";
import { followControlFile, MAX_CONTROL_FILE_BYTES, readControlFile } from "../../shared/seeding/control-file.ts";
import {
  cleanUpFacts,
  explodeEntries,
  findSuperFacts,
  generateEntries,
  type StartedExplosion,
  type StartedJob,
} from "../../shared/seeding/start-jobs.ts";
import type { Db } from "../../shared/platform/database.ts";
import { readFile } from "../input.ts";
import { dollars } from "../model-notes.ts";
import { wholeNumber } from "../options.ts";
import { counted, note, printResult } from "../output.ts";
import { budgetInDollars, seedCommandOn, serialId } from "../seed-options.ts";
import { type TargetOptions, withTarget } from "../target.ts";

const ENTRIES = ["entry", "entries"] as const;
const howMany = wholeNumber(1, 10_000_000);

const previewable = (name: string, description: string) =>
  seedCommandOn(name, description).option("--dry-run", "only show the estimated cost");

const jobCommand = (name: string, description: string) =>
  previewable(name, description)
    .option("--budget <usd>", "stop the job when it has cost this much", budgetInDollars)
    .option("--tone <words>", "how the model should write");

const requestOf = ({ workspace, budget, tone }: { workspace?: string; budget?: number; tone?: string }) => ({
  workspaceId: workspace,
  budgetUsd: budget,
  tone,
});

/** Shows the estimate, and then starts the job. */
function startJob<Started extends StartedJob>(
  options: TargetOptions & { dryRun?: boolean; json?: boolean; budget?: number },
  [one, many]: readonly [string, string],
  start: (db: Db, dryRun: boolean) => Promise<Started>,
  remarksOn: (started: Started) => string[] = () => [],
): Promise<void> {
  const estimate = ({ units, estimatedUsd }: StartedJob) =>
    `${counted(units, one, many)} would cost ${
      estimatedUsd === null ? "an unknown amount" : `about ${dollars(estimatedUsd)}`
    }.` +
    (options.budget && Number(estimatedUsd) > options.budget
      ? ` The job will stop at ${dollars(options.budget)}.`
      : "");

  return withTarget(options, "brings own data", async ({ db }) => {
    const preview = await start(db, true);
    if (options.dryRun) return printResult(options, preview, () => [estimate(preview), ...remarksOn(preview)]);
    if (preview.units > 0) note(estimate(preview));

    const started = await start(db, false);
    printResult(options, started, ({ jobId, units }) => [
      jobId
        ? `Queued ${counted(units, one, many)} as job ${jobId}. To work on it now: factloom work`
        : "Nothing was queued.",
      ...remarksOn(started),
    ]);
  });
}

export const generateCommand = jobCommand("generate", "have a model propose entries for a topic")
  .requiredOption("--topic <topic>", "a topic's slug or alias")
  .requiredOption("--count <n>", "how many to add", wholeNumber(1, 5000))
  .option("--focus <words>", "narrow the topic")
  .option("--explode", "also explode them, within the same job and budget")
  .action(({ topic, count, focus, explode, ...options }) =>
    startJob(
      options,
      ENTRIES,
      (db, dryRun) =>
        generateEntries(db, { ...requestOf(options), topics: [{ topic, count, focus }], explodes: explode }, dryRun),
    )
  );

export const explodeCommand = jobCommand("explode", "have a model turn waiting entries into facts")
  .option("--topic <topic>", "only entries in or under this topic")
  .option("--dataset <id>", "only this dataset's", serialId)
  .option("--batch-size <n>", "at most this many (default: all)", howMany)
  .option("--spinoffs", "also the entries that earlier explosions suggested")
  .option("--facts <n>", "the most facts for each entry (default: 15)", wholeNumber(1, 30))
  .action(({ topic, dataset: datasetId, batchSize: limit, spinoffs, facts: factsPerEntry, ...options }) =>
    startJob(
      options,
      ENTRIES,
      (db, dryRun) =>
        explodeEntries(db, { ...requestOf(options), topic, datasetId, limit, spinoffs, factsPerEntry }, dryRun),
      remarksOnExplosion,
    )
  );

function remarksOnExplosion({ modelIsOn, unfiled, waitingSpinoffs }: StartedExplosion): string[] {
  return [
    modelIsOn
      ? []
      : "Explosion by a model is off (see model_daily_cap_usd). Cells become facts without one: factloom work",
    unfiled > 0 ? `${counted(unfiled, "entry waits", "entries wait")} for a topic. See: factloom seed stats` : [],
    waitingSpinoffs > 0 ? `${counted(waitingSpinoffs, "spin-off waits", "spin-offs wait")} for --spinoffs.` : [],
  ].flat();
}

export const superFactsCommand = jobCommand("super-facts", "have a model connect entries that have something in common")
  .option("--topic <topic>", "only facts in or under this topic")
  .option("--limit <n>", "at most this many groups of entries", howMany, 100)
  .action(({ topic, limit, ...options }) =>
    startJob(
      options,
      ["group of related entries", "groups of related entries"],
      (db, dryRun) => findSuperFacts(db, { ...requestOf(options), topic, limit }, dryRun),
    )
  );

export const cleanupCommand = jobCommand("cleanup", "have a model reword seeded facts that read poorly")
  .option("--topic <topic>", "only facts in or under this topic")
  .option("--limit <n>", "at most this many facts", howMany, 10_000)
  .option("--all", "also review the facts that no rule finds fault with")
  .action(({ topic, limit, all, ...options }) =>
    startJob(
      options,
      ["fact", "facts"],
      (db, dryRun) => cleanUpFacts(db, { ...requestOf(options), topic, limit, all }, dryRun),
    )
  );

export const runCommand = previewable("run", "seed the topics of a control file, in its tone and within its budget")
  .argument("[file]", "the control file", "SEED.md")
  .action(async (file, options) => {
    const control = readControlFile(decodeFile(await readFile(file, MAX_CONTROL_FILE_BYTES)));
    await startJob(
      { ...options, budget: control.budget_usd },
      ENTRIES,
      (db, dryRun) => followControlFile(db, control, { workspaceId: options.workspace, dryRun }),
      () => Object.entries(control.quotas).map(([topic, facts]) => `Quota of ${topic}: ${counted(facts, "fact")}`),
    );
  });
