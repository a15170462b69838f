import { z } from "zod";
import { dataOf } from "../platform/database.ts";
import { defer, type Job, type JobKind, workQueue } from "../platform/queue.ts";
import { fingerprintOf } from "../validation/fingerprint.ts";
import { chooseFacts } from "./choose-facts.ts";
import { measuresOf } from "./measures.ts";

/** News puts its facts first. */
const CHARACTERS_READ = 2000;
/** Keeps one call well under 0.4 s of CPU when the stories are large. */
const ARTICLES_PER_CALL = 1500;

const payloadSchema = z.object({ storyId: z.string(), articleIds: z.array(z.int()) });
const textsSchema = z.array(z.object({ id: z.number(), revision: z.number(), body: z.string(), language: z.string() }));

type Payload = z.infer<typeof payloadSchema>;

export const EXTRACT_FACTS: JobKind<Payload> = { name: "extract_facts", payload: payloadSchema, batchSize: 1000 };

/** Chooses facts from the new and edited articles of a batch of stories. */
export const extractFacts = workQueue(EXTRACT_FACTS, async ({ db, budget }, claimed) => {
  const jobs = jobsThatFit(claimed);
  await defer(db, EXTRACT_FACTS, claimed.slice(jobs.length));

  const article_ids = jobs.flatMap(({ payload }) => payload.articleIds);
  const texts = await dataOf(db.rpc("read_for_extraction", { article_ids, max_length: CHARACTERS_READ }));

  const results = budget.spend(() => {
    const readings = new Map(textsSchema.parse(texts).map((text) => [text.id, readingOf(text)]));
    return jobs.map(({ lease, payload }) => ({
      ...lease,
      articles: payload.articleIds.flatMap((id) => readings.get(id) ?? []),
    }));
  });
  return { jobs: jobs.length, facts: await dataOf(db.rpc("commit_extracted_facts", { results })) };
});

function jobsThatFit(jobs: Job<Payload>[]): Job<Payload>[] {
  let articleCount = 0;
  return jobs.filter(({ payload }, index) =>
    (articleCount += payload.articleIds.length) <= ARTICLES_PER_CALL || index === 0
  );
}

function readingOf({ id, revision, body, language }: z.infer<typeof textsSchema>[number]) {
  const text = body.slice(body.indexOf("\n") + 1);
  // A text that was cut short may end on "3." of "3.5 million", which would pass for a sentence.
  const quotes = chooseFacts(body.length >= CHARACTERS_READ ? `${text}…` : text, language);
  return {
    id,
    revision,
    quotes,
    fingerprints: quotes.map((quote) => fingerprintOf(quote, language)),
    figures: quotes.map((quote) => measuresOf(quote, language)),
  };
}
