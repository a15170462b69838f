import { z } from "zod";
import { dataOf } from "../../platform/database.ts";
import { sha256 } from "../../platform/digest.ts";
import { type JobKind, workQueue } from "../../platform/queue.ts";
import { judgeClaim, type Judgement } from "../../validation/judge-claim.ts";
import { type Cells, cellsSchema } from "../datasets/rows.ts";
import { startTask } from "../workers.ts";
import { stateAnswer, stateCell } from "./wording.ts";

const payloadSchema = z.object({ seedJobId: z.int(), entryIds: z.array(z.string()) });

const entrySchema = z.object({
  id: z.string(),
  revision: z.number(),
  name: z.string(),
  fields: cellsSchema,
  challenge: z.object({ question: z.string(), answer: z.string(), options: z.array(z.string()).optional() }).nullable(),
});

const SEED_CELLS: JobKind<z.infer<typeof payloadSchema>> = { name: "seed_cells", payload: payloadSchema, batchSize: 1 };

/** States each shareable cell of some rows as a fact. */
export const stateCells = workQueue(SEED_CELLS, async (platform, [task]) => {
  const { db, budget } = platform;
  const { lease, payload } = task!;
  const worker = startTask(platform);
  const entries = await dataOf(db.rpc("read_seed_entries", { entry_ids: payload.entryIds }));
  const readings = budget.spend(() =>
    z.array(entrySchema).parse(entries).map((entry) => ({
      id: entry.id,
      revision: entry.revision,
      claims: claimsOf(entry),
    }))
  );
  return { seededFacts: await dataOf(db.rpc("commit_cell_facts", { lease, worker: worker(), readings })) };
});

function claimsOf({ name, fields, challenge }: z.infer<typeof entrySchema>): Judgement[] {
  if (challenge) {
    const { question, answer, options } = challenge;
    return [judgeCell(name, stateAnswer(question, answer), { question, answer }, options)];
  }
  return Object.entries(fields).map(([column, value]) =>
    judgeCell(name, stateCell(name, column, value), { [column]: value })
  );
}

// The usual fingerprint ignores case and signs, and a grade corrected from "A" to "A+" is another fact.
function judgeCell(subject: string, statement: string, fields: Cells, options?: string[]): Judgement {
  return {
    ...judgeClaim({ statement, evidence: statement, language: "en", subject, fields }),
    fingerprint: sha256(JSON.stringify([subject, fields, options])).slice(0, 32),
  };
}
