import { dataOf } from "../../shared/platform/database.ts";
import { placeOf } from "../../shared/seeding/datasets/store-dataset.ts";
import { type DraftPreview, type DraftSelection, previewDrafts, publishDrafts } from "../../shared/seeding/publish.ts";
import { drain } from "../drain.ts";
import { columns, counted, printResult } from "../output.ts";
import { seedCommandOn, serialId } from "../seed-options.ts";
import { type Stage, WORK } from "../stages.ts";
import { type Target, withTarget } from "../target.ts";

const WORK_BY_RULE: Stage = {
  ...WORK,
  held: (backlog) => Number(backlog.model_runs) > 0 ? 0 : Number(backlog.leased_jobs),
  modelRuns: undefined,
};

export interface Publication extends Pick<DraftPreview, "drafts"> {
  /** Null in a dry run. */
  published: number | null;
}

export const publishCommand = seedCommandOn("publish", "make drafts readable, and show the columns and counts")
  .option("--dataset <id>", "only this dataset's", serialId)
  .option("--job <id>", "only this job's", serialId)
  .option("--dry-run", "only show what would become readable")
  .action(({ workspace: workspaceId, job: jobId, dataset, dryRun, ...options }) =>
    withTarget(options, "brings own data", async (target) => {
      const selection = { workspaceId, jobId, datasetIds: dataset ? [dataset] : undefined };
      printResult(options, await publish(target, selection, dryRun), describePublication);
    })
  );

export async function publishDatasets(target: Target, datasetIds: number[]): Promise<Publication> {
  const first = await dataOf(target.db.from("seed_datasets").select().eq("id", datasetIds[0] ?? 0).maybeSingle());
  return publish(target, { workspaceId: first?.workspace_id ?? undefined, datasetIds });
}

async function publish(target: Target, selection: DraftSelection, dryRun = false): Promise<Publication> {
  // Storing a file only queues its facts. A model's work, which may take hours, is not waited for.
  const queues = await dataOf(target.db.from("queue_depths").select().eq("needs_model", false));
  if (queues.some(({ ready, running }) => Number(ready) + Number(running) > 0)) await drain(target, WORK_BY_RULE);
  const preview = await previewDrafts(target.db, selection);
  return { drafts: preview.drafts, published: dryRun ? null : await publishDrafts(target.db, preview) };
}

export function describePublication({ drafts, published }: Publication): string[] {
  if (drafts.length === 0) return ["There are no drafts to publish."];
  const total = (count: "facts" | "challenges" | "unchecked") => drafts.reduce((sum, draft) => sum + draft[count], 0);
  const sources = Map.groupBy(
    drafts,
    ({ file, sheet, kind, jobId }) => file ? placeOf({ file, sheet }) : `Job ${jobId} (${kind})`,
  );

  return [
    ...[...sources].flatMap(([source, parts]) => [
      parts[0]!.nameColumn ? `${source}, with the names in "${parts[0]!.nameColumn}"` : source,
      ...columns(
        parts.map((
          { column, facts, example },
        ) => [`  ${column ?? "by model"}`, counted(facts, "fact"), example.slice(0, 100)]),
      ),
      ...parts[0]!.privateColumns.length > 0 ? [`  Staying private: ${parts[0]!.privateColumns.join(", ")}`] : [],
    ]),
    `${published === null ? "Would publish" : "Published"} ${counted(published ?? total("facts"), "fact")} with ` +
    `${counted(total("challenges"), "challenge")}.` +
    (total("unchecked") > 0 ? ` ${counted(total("unchecked"), "fact")} must first pass a model's check.` : ""),
  ];
}
