import { costOf, NO_USAGE } from "../models/cost.ts";
import { loadModelSettings, type Task } from "../models/model-settings.ts";
import type { Db } from "../platform/database.ts";

export type Tokens = Partial<Record<Task, { input: number; output: number }>>;

const challengesOf = (facts: number) => ({ input: 90 * facts, output: 200 * facts });

// What one unit of each kind of work typically takes, with its part of the prompt and of the check and challenges that follow.
export const TOKENS_OF = {
  proposal: { entry_generation: { input: 50, output: 8 } },
  explosion: (facts: number) => ({
    explosion: { input: 420, output: 50 * facts + 50 },
    verification: { input: 30 * facts + 50, output: 3 * facts },
    challenges: challengesOf(facts),
  }),
  group: {
    super_facts: { input: 550, output: 100 },
    verification: { input: 200, output: 10 },
    challenges: challengesOf(2),
  },
  rewrite: { cleanup: { input: 35, output: 30 }, verification: { input: 55, output: 3 } },
} satisfies Record<string, Tokens | ((facts: number) => Tokens)>;

/** In dollars, at the prices of the models that are set. Null if one of them has no price. */
export async function estimateCost(db: Db, units: number, tokens: Tokens): Promise<number | null> {
  const { models, modelNameFor } = await loadModelSettings(db);
  let usd = 0;
  for (const [task, usage] of Object.entries(tokens)) {
    const name = modelNameFor(task as Task);
    if (!name) continue;
    const prices = models.get(name)?.prices;
    if (!prices) return null;
    usd += units * costOf({ ...NO_USAGE, ...usage }, prices);
  }
  return Number(usd.toPrecision(2));
}
