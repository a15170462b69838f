import { z } from "zod";
import { dataOf, type Db } from "../../platform/database.ts";
import type { SeedEntry, TopicLabel } from "../parsing/entries.ts";
import { inBatches } from "./batches.ts";
import type { Filing } from "./rows.ts";

const LISTS_PER_CALL = 500;

const matchesSchema = z.array(z.object({ topicId: z.string().nullable(), unmappedLabel: z.string().nullable() }));

const keyOf = (labels: TopicLabel[]) => labels.map(({ label, isGuess }) => `${isGuess ? "?" : "!"}${label}`).join("\0");

/** Asks the database once about each distinct list of labels, and gives a way to look any of them up. */
export async function fileUnderTopics(db: Db, entries: SeedEntry[]): Promise<(labels: TopicLabel[]) => Filing> {
  const lists = new Map(entries.map(({ topicLabels }) => [keyOf(topicLabels), topicLabels]));
  const filings = new Map<string, Filing>();
  for (const batch of inBatches([...lists.values()], LISTS_PER_CALL)) {
    const label_lists = batch.map((labels) => labels.map((label) => ({ ...label })));
    matchesSchema.parse(await dataOf(db.rpc("match_seed_labels", { label_lists }))).forEach((match, index) =>
      filings.set(keyOf(batch[index]!), {
        labels: batch[index]!.map(({ label }) => label),
        topicId: match.topicId,
        unmappedLabel: match.unmappedLabel ?? undefined,
      })
    );
  }
  return (labels) => filings.get(keyOf(labels))!;
}
