import { z } from "zod";
import { dataOf } from "../../platform/database.ts";
import { factSchemaShape } from "../../validation/fact-schema.ts";
import { fingerprintOf } from "../../validation/fingerprint.ts";
import { judgeClaim } from "../../validation/judge-claim.ts";
import { stateCell } from "../cells/wording.ts";
import { cellsSchema } from "../datasets/rows.ts";
import { differsFromRow } from "./differs-from-row.ts";
import { directionSchema, explosionPrompt, FACTS_PER_ENTRY } from "./prompts.ts";
import { oneLine, ownerSchema, seedTasks } from "./seed-tasks.ts";

const entrySchema = z.object({
  name: z.string(),
  fields: cellsSchema,
  topicPath: z.string().nullable(),
  schema: factSchemaShape,
  maxSpinoffs: z.number(),
  direction: directionSchema,
}).nullable();

/** Turns an entry into facts in its topic's schema. With no evidence to read, each waits for a second model's check. */
export const explodeEntry = seedTasks(
  { name: "seed_explode", task: "explosion", payload: ownerSchema.extend({ entryId: z.string() }) },
  async ({ db, budget }, { seedJobId, entryId }, ask, receipt) => {
    const entry = entrySchema.parse(
      await dataOf(db.rpc("read_for_explosion", { job_id: seedJobId, entry_id: entryId })),
    );
    if (!entry) return db.rpc("commit_explosion", { ...receipt(), claims: [], spinoffs: [] });

    const { name, fields: cells, schema, direction } = entry;
    const { answer } = await ask(explosionPrompt(entry));
    const claims = budget.spend(() => {
      const stated = new Set(Object.entries(cells).map((cell) => fingerprintOf(stateCell(name, ...cell), "en")));
      return answer.facts.slice(0, direction.factsPerEntry ?? FACTS_PER_ENTRY).map((fact) => {
        const statement = oneLine(fact.statement);
        const fields = Object.fromEntries(fact.fields.map(({ name, value }) => [name, oneLine(value)]));
        const flaw = differsFromRow(statement, fields, cells) ? "differs_from_row" : undefined;
        return judgeClaim({ statement, fields, subject: name, language: "en", evidence: null, schema, flaw });
      }).filter(({ fingerprint }) => !stated.has(fingerprint));
    });
    const spinoffs = answer.spinoffs.map(({ name, topicPath }) => ({
      name: oneLine(name),
      topicPath: oneLine(topicPath),
    }));
    return db.rpc("commit_explosion", { ...receipt(), claims, spinoffs });
  },
);
