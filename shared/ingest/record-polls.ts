import { z } from "zod";
import { dataOf, type Db } from "../platform/database.ts";
import { addCounts, type Counts } from "../platform/steps.ts";
import { outcomeSchema } from "./article.ts";
import { failedPoll, type Poll } from "./poll-source.ts";

/** About half a second of SQL, far inside the host's statement timeout. */
const MAX_ARTICLES_PER_CALL = 5000;

const recordedSchema = z.object({
  sourceIds: z.array(z.number()),
  outcomes: z.partialRecord(outcomeSchema, z.number()),
});

/** Stores polls in one call where it can. A batch that the database refuses is halved until the cause stands alone. */
export async function recordPolls(db: Db, polls: Poll[]): Promise<Counts> {
  const [first] = polls;
  if (!first) return {};

  const articleCount = polls.reduce((sum, poll) => sum + (poll.articles?.length ?? 0), 0);
  if (polls.length === 1) return record(db, polls).catch((error) => record(db, [failedPoll(first, error)]));
  if (articleCount > MAX_ARTICLES_PER_CALL) return recordHalves(db, polls);
  return await record(db, polls).catch(() => recordHalves(db, polls));
}

async function recordHalves(db: Db, polls: Poll[]): Promise<Counts> {
  const half = Math.ceil(polls.length / 2);
  return addCounts(await recordPolls(db, polls.slice(0, half)), await recordPolls(db, polls.slice(half)));
}

async function record(db: Db, polls: Poll[]): Promise<Counts> {
  const { sourceIds, outcomes } = recordedSchema.parse(await dataOf(db.rpc("record_polls", { polls })));
  const counts: Counts = { ...outcomes };
  for (const { status, articles = [], skippedItems = 0 } of polls.filter((poll) => sourceIds.includes(poll.sourceId))) {
    addCounts(counts, {
      polled: 1,
      [status === "empty_parse" ? "empty" : status]: 1,
      items: articles.length + skippedItems,
      skipped: skippedItems,
    });
  }
  return counts;
}
