import { Option } from "@commander-js/extra-typings";
import { dataOf } from "../../shared/platform/database.ts";
import { FactloomError } from "../../shared/platform/errors.ts";
import { placeOf } from "../../shared/seeding/datasets/store-dataset.ts";
import {
  previewRollback,
  removeDataset,
  retryFailures,
  type Rollback,
  rollBack,
} from "../../shared/seeding/recovery.ts";
import { dollars } from "../model-notes.ts";
import { targetCommand } from "../options.ts";
import { counted, details, printResult } from "../output.ts";
import { budgetInDollars, seedCommandOn, serialId } from "../seed-options.ts";
import { withTarget } from "../target.ts";

export const retryCommand = seedCommandOn("retry", "queue failed entries and tasks again")
  .option("--job <id>", "only this job's", serialId)
  .option("--budget <usd>", "give the job a new total budget, which resumes it", budgetInDollars)
  .action(({ job: jobId, workspace: workspaceId, budget, ...options }) =>
    withTarget(options, "brings own data", async ({ db }) => {
      const retried = await retryFailures(db, { jobId, workspaceId }, budget);
      printResult(
        options,
        { retried },
        () =>
          `Queued ${counted(retried, "task")} again.${
            budget ? ` Job ${jobId} may now cost ${dollars(budget)} in all.` : ""
          }`,
      );
    })
  );

export const rollbackCommand = seedCommandOn("rollback", "preview, or with --yes remove, what seeding made")
  .option("--job <id>", "what this job made; see: factloom seed stats", serialId)
  .addOption(new Option("--all", "what every job made").conflicts("job"))
  .option("--yes", "remove it")
  .action(({ job: jobId, workspace: workspaceId, all, yes, ...options }) => {
    if (yes && !jobId && !all) throw new FactloomError("bad_option", "Say what to remove: --job ID, or --all.");
    return withTarget(options, "brings own data", async ({ db }) => {
      const rollback = await (yes ? rollBack : previewRollback)(db, { jobId, workspaceId });
      printResult(options, { ...rollback, isDone: Boolean(yes) }, () => [
        `${yes ? "Undid" : "This would undo"} ${counted(rollback.jobs, "job")}:`,
        ...effectsOf(rollback).map((line) => `  ${line}`),
        ...yes ? [] : [`Nothing has changed. To go ahead, add ${jobId || all ? "" : "--all "}--yes.`],
      ]);
    });
  });

export const removeCommand = targetCommand("remove", "delete a dataset, with its entries and all their facts")
  .argument("<dataset>", "an id from: factloom seed stats", serialId)
  .option("--yes", "delete it")
  .action((id, { yes, ...options }) =>
    withTarget(options, "brings own data", async ({ db }) => {
      const dataset = await dataOf(db.from("seed_datasets").select("id, file, sheet").eq("id", id).maybeSingle());
      if (!dataset) throw new FactloomError("not_found", `There is no dataset ${id}.`);
      if (yes) await removeDataset(db, id);
      const what = `dataset ${id} (${placeOf(dataset)}), with its entries, facts and challenges`;
      printResult(options, { ...dataset, isDone: Boolean(yes) }, () =>
        yes ? `Deleted ${what}.` : `With --yes, this would delete ${what}.`);
    })
  );

function effectsOf(rollback: Rollback): string[] {
  const { facts, publishedFacts, challenges, links, resetEntries, deletedEntries, rewrites, unfoundedSuperFacts } =
    rollback;
  return [
    `${counted(facts, "fact")}${details({ published: publishedFacts })}, ${counted(challenges, "challenge")} and ` +
    `${counted(links, "link")} removed`,
    `${counted(resetEntries, "entry", "entries")} reset`,
    deletedEntries > 0 ? `${counted(deletedEntries, "proposed entry", "proposed entries")} removed` : [],
    rewrites > 0 ? `${counted(rewrites, "rewrite")} undone` : [],
    unfoundedSuperFacts > 0
      ? `${counted(unfoundedSuperFacts, "super fact")} of other jobs withdrawn, for resting on them`
      : [],
  ].flat();
}
