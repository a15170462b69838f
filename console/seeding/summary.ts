import type { StoredFile } from "../../shared/seeding/datasets/store-seed-file.ts";
import type { ParsedFile, Skipped } from "../../shared/seeding/parsing/entries.ts";

const SAMPLE_ENTRIES = 5;

export type FileSummary = ReturnType<typeof summarise>;
export type TableSummary = FileSummary["tables"][number];

/** What an editor needs to see of a file, however large it is. */
export function summarise({ tables, skipped, remarks }: ParsedFile, { topics, datasets, missingSheets }: StoredFile) {
  let end = 0;
  return {
    tables: tables.map(({ entries, ...table }, place) => {
      const start = (end += entries.length) - entries.length;
      const sample = entries.slice(0, SAMPLE_ENTRIES).map((entry, row) => ({ ...entry, topic: topics[start + row] }));
      return { ...table, entryCount: entries.length, sample, changes: datasets[place]! };
    }),
    skipped: byReason(skipped),
    remarks: byReason(remarks),
    missingSheets,
  };
}

function byReason(notes: Skipped[]) {
  const alike = Map.groupBy(notes, ({ origin, reason }) => `${origin.sheet} ${reason.replace(/\d+/g, "")}`);
  return [...alike.values()].map((same) => ({ ...same[0]!, others: same.length - 1 }));
}
