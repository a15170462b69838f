import { z } from "zod";
import { dataOf, type Db } from "../../platform/database.ts";
import { addCounts, type Counts } from "../../platform/steps.ts";
import { outcomeCountsSchema } from "../article.ts";
import { failedPoll, type Poll } from "./poll.ts";

/** Well inside the host's statement timeout, and small enough for Postgres to sort in memory. */
const MAX_CHARACTERS_PER_CALL = 1_500_000;
/** What an article's other fields come to. */
const CHARACTERS_PER_ARTICLE = 400;

const recordedSchema = z.object({ sourceIds: z.array(z.number()), outcomes: outcomeCountsSchema });

/** Stores polls in one call where it can. A batch that the database refuses is halved until the cause stands alone. */
export async function recordPolls(db: Db, polls: Poll[]): Promise<Counts> {
  const [first] = polls;
  if (!first) return {};
  if (polls.length === 1) return record(db, polls).catch((error) => record(db, [failedPoll(first.health, error)]));

  const size = polls.flatMap(({ articles }) => articles).reduce(
    (sum, { summary }) => sum + summary.length + CHARACTERS_PER_ARTICLE,
    0,
  );
  if (size > MAX_CHARACTERS_PER_CALL) return recordHalves(db, polls);
  return await record(db, polls).catch(() => recordHalves(db, polls));
}

async function recordHalves(db: Db, polls: Poll[]): Promise<Counts> {
  const half = Math.ceil(polls.length / 2);
  return addCounts(await recordPolls(db, polls.slice(0, half)), await recordPolls(db, polls.slice(half)));
}

async function record(db: Db, polls: Poll[]): Promise<Counts> {
  const batch = { polls: polls.map(({ health }) => health), articles: polls.flatMap(({ articles }) => articles) };
  const { sourceIds, outcomes } = recordedSchema.parse(await dataOf(db.rpc("record_polls", batch)));

  const counts: Counts = { ...outcomes };
  for (const { health: { sourceId, status }, articles, repeatedItems, skippedItems } of polls) {
    if (!sourceIds.includes(sourceId)) continue;
    addCounts(counts, {
      polled: 1,
      [status === "empty_parse" ? "empty" : status]: 1,
      items: articles.length + repeatedItems + skippedItems,
      duplicate: repeatedItems,
      skipped: skippedItems,
    });
  }
  return counts;
}
