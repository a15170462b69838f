import { z } from "zod";
import { dataOf } from "../../platform/database.ts";
import { judgeClaim } from "../../validation/judge-claim.ts";
import { directionSchema, superFactPrompt } from "./prompts.ts";
import { oneLine, ownerSchema, seedTasks } from "./seed-tasks.ts";

const CONNECTIONS_KEPT = 2;

const factSchema = z.object({ id: z.string(), entryId: z.string(), statement: z.string() });
const groupSchema = z.object({ facts: z.array(factSchema), direction: directionSchema }).nullable();

type Fact = z.infer<typeof factSchema>;

const spansEntries = (facts: Fact[]) => new Set(facts.map(({ entryId }) => entryId)).size > 1;

/** Finds super facts in a group of related facts. The facts that one cites are its evidence. */
export const connectFacts = seedTasks(
  { name: "seed_super_facts", task: "super_facts", payload: ownerSchema.extend({ factIds: z.array(z.string()) }) },
  async ({ db, budget }, { seedJobId, factIds }, ask, receipt) => {
    const group = groupSchema.parse(await dataOf(db.rpc("read_fact_group", { job_id: seedJobId, fact_ids: factIds })));
    if (!group || !spansEntries(group.facts)) return db.rpc("commit_super_facts", { ...receipt(), claims: [] });

    const { answer } = await ask(superFactPrompt(group.facts.map(({ statement }) => statement), group.direction));
    const claims = budget.spend(() =>
      answer.connections.slice(0, CONNECTIONS_KEPT).flatMap(({ facts: numbers, statement }) => {
        const cited = group.facts.filter((_, index) => numbers.includes(index + 1));
        const statements = cited.map(({ statement }) => statement);
        if (!spansEntries(cited) || statements.includes(statement)) return [];
        const judgement = judgeClaim({ statement: oneLine(statement), evidence: statements.join(" "), language: "en" });
        return { ...judgement, factIds: cited.map(({ id }) => id) };
      })
    );
    return db.rpc("commit_super_facts", { ...receipt(), claims });
  },
);
