import { z } from "zod";
import { dataOf, type Db } from "../../platform/database.ts";
import { checkPrompt } from "../../validation/check-prompt.ts";
import { isStated } from "../../validation/fields.ts";
import { figuresIn } from "../../validation/grounding/mentions.ts";
import { judgeClaim } from "../../validation/judge-claim.ts";
import { cellsSchema } from "../datasets/rows.ts";
import { cleanupPrompt, directionSchema } from "./prompts.ts";
import { oneLine, ownerSchema, seedTasks } from "./seed-tasks.ts";

const payloadSchema = ownerSchema.extend({ factIds: z.array(z.string()) });
const factSchema = z.object({
  id: z.string(),
  subject: z.string().nullable(),
  fields: cellsSchema,
  original: z.string(),
  rewrite: z.string().nullable(),
});
const batchSchema = z.object({ facts: z.array(factSchema), direction: directionSchema }).nullable();

type Fact = z.infer<typeof factSchema>;

async function readBatch(db: Db, { seedJobId, factIds }: z.infer<typeof payloadSchema>) {
  const batch = batchSchema.parse(await dataOf(db.rpc("read_fact_rewrites", { job_id: seedJobId, fact_ids: factIds })));
  return batch ?? { facts: [], direction: {} };
}

/** A rewrite may name the subject that its original only pointed to. */
const evidenceOf = ({ subject, original }: Fact) =>
  subject && !original.includes(subject) ? `${subject}: ${original}` : original;

/** Has weak facts reworded, and judges each rewrite against its original. */
export const rewriteFacts = seedTasks(
  { name: "seed_cleanup", task: "cleanup", payload: payloadSchema },
  async ({ db, budget }, payload, ask, receipt) => {
    const { facts, direction } = await readBatch(db, payload);
    const given = facts.length > 0 ? (await ask(cleanupPrompt(facts.map(evidenceOf), direction))).answer.rewrites : [];
    const rewrites = budget.spend(() =>
      facts.map((fact, index) =>
        judgeRewrite(fact, oneLine(given.find(({ number }) => number === index + 1)?.statement ?? ""))
      )
    );
    return db.rpc("commit_fact_rewrites", { ...receipt(), kind: "seed_cleanup", rewrites });
  },
);

/** Has a second model judge the rewrites that rules could not. */
export const checkRewrites = seedTasks(
  { name: "seed_rewrite_checks", task: "verification", payload: payloadSchema },
  async ({ db }, payload, ask, receipt) => {
    const { facts } = await readBatch(db, payload);
    const claims = facts.map((fact) => ({ statement: fact.rewrite ?? "", evidence: evidenceOf(fact) }));
    const answer = facts.length > 0 ? (await ask(checkPrompt(claims))).answer : undefined;
    const agreed = new Set(answer?.true).difference(new Set(answer?.false.concat(answer.unknown)));
    const rewrites = facts.map(({ id, rewrite }, index) =>
      agreed.has(index + 1)
        ? { id, rewrite, status: "validated", reason: "model_agrees" }
        : { id, rewrite, status: "rejected", reason: "model_disagrees" }
    );
    return db.rpc("commit_fact_rewrites", { ...receipt(), kind: "seed_rewrite_checks", rewrites });
  },
);

function judgeRewrite(fact: Fact, rewrite: string) {
  const { id, original, fields } = fact;
  if (rewrite === "" || rewrite === original) return { id, status: "unchanged" };

  // Grounding finds what a rewrite adds, and not what it drops.
  const kept = [...Object.values(fields), ...figuresIn(original, "en").map(({ value }) => value)]
    .filter((value) => typeof value !== "boolean").filter((value) => isStated(value, original, "en"));
  if (!kept.every((value) => isStated(value, rewrite, "en"))) {
    return { id, rewrite, status: "rejected", reason: "detail_lost" };
  }

  const { status, status_reason } = judgeClaim({ statement: rewrite, evidence: evidenceOf(fact), language: "en" });
  return { id, rewrite, status, reason: status_reason };
}
