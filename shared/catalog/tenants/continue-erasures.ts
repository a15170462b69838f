import { z } from "zod";
import { dataOf } from "../../platform/database.ts";
import { workQueue } from "../../platform/queue.ts";

const ERASE_CONTENT = { name: "erase_content", payload: z.record(z.string(), z.json()), batchSize: 1 };

/** Erases the next batch of whatever was too large for the call that asked. */
export const continueErasures = workQueue(ERASE_CONTENT, async ({ db }, jobs) => {
  await dataOf(db.rpc("continue_erasures", { leases: jobs.map(({ lease }) => lease) }));
  return { jobs: jobs.length };
});
