import { placeOf, type StoredDataset } from "../shared/seeding/datasets/store-dataset.ts";
import type { StoredFile } from "../shared/seeding/datasets/store-seed-file.ts";
import { counted, details, firstFew } from "./output.ts";

export function describeStoredFile({ file, datasets, missingSheets }: StoredFile): string[] {
  return [
    ...datasets.flatMap((dataset) => {
      const { datasetId, jobId, added, updated, unchanged, removed } = dataset;
      const ids = [datasetId && `dataset ${datasetId}`, jobId && `job ${jobId}`].filter(Boolean).join(", ");
      return [
        `${placeOf({ file, ...dataset })}: ${counted(added, "new entry", "new entries")}` +
        `${details({ updated, unchanged, removed: removed.length })}${ids && ` [${ids}]`}`,
        ...remarksOn(dataset).map((line) => `  ${line}`),
      ];
    }),
    ...missingSheets.map((sheet) => `${file} no longer has "${sheet}". Its entries and facts are left as they are.`),
  ];
}

/** What is left to do, once files are stored and not published. */
export function describeNextStep(stored: StoredFile[]): string[] {
  const datasets = stored.flatMap(({ datasets }) => datasets).filter(({ jobId }) => jobId);
  if (datasets.length === 0) return [];
  return [
    ...datasets.some(({ updated }) => updated > 0)
      ? ["The facts of corrected cells are withdrawn now, so quizzes lack them until their new ones are published."]
      : [],
    "What is new is a draft. Next: factloom seed publish",
  ];
}

function remarksOn(dataset: StoredDataset): string[] {
  const { renamedFrom, namesakeId, removed, unfiled, bare, unmappedLabels, withheldColumns } = dataset;
  return [
    renamedFrom ? [`Taken as a new version of ${renamedFrom}. If it is not one, parse both with --dataset new.`] : [],
    namesakeId
      ? [
        `Dataset ${namesakeId} has the same file name but other rows, and is kept. To replace it: --dataset ${namesakeId}`,
      ]
      : [],
    removed.length > 0
      ? [
        "No longer in the file, so their facts are withdrawn:",
        ...firstFew(removed.map(({ name, row }) => `${name} (was row ${row})`)),
      ]
      : [],
    withheldColumns.length > 0
      ? [
        `Kept private: ${
          withheldColumns.join(", ")
        }. To publish one, give --include for it and for each other column to keep.`,
      ]
      : [],
    unmappedLabels.length > 0
      ? [
        "These categories name no topic. Mend each with: factloom taxonomy alias LABEL TOPIC",
        ...firstFew(unmappedLabels),
      ]
      : [],
    unfiled > 0
      ? [`${counted(unfiled, "entry has", "entries have")} no topic yet. An alias or --topic gives one.`]
      : [],
    bare > 0
      ? [`${counted(bare, "entry has", "entries have")} only a name, so facts need a model: factloom seed explode`]
      : [],
  ].flat();
}
