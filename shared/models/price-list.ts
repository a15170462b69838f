import { z } from "zod";
import { dataOf, type Db } from "../platform/database.ts";
import { describeIssues, FactloomError } from "../platform/errors.ts";
import { type Model, modelSchema } from "./known-models.ts";
import { loadModelSettings, TASKS } from "./model-settings.ts";
import { PROVIDER_NAMES } from "./providers.ts";

export const EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"] as const;

const perMillionTokens = z.number().min(0).max(10_000);

export const modelListSchema = z.object({
  models: z.array(modelSchema.extend({ tasks: z.array(z.enum(TASKS)) })),
  /** Chosen for some task, and never called. */
  unpriced: z.array(z.string()),
});

/** A model that already has a price keeps its provider and its effort, unless they are given. */
export const newPriceSchema = z.object({
  model: z.string().regex(/^\S{1,200}$/, "Give its name at the provider, with no spaces"),
  provider: z.enum(PROVIDER_NAMES).optional(),
  input: perMillionTokens,
  output: perMillionTokens,
  cachedInput: perMillionTokens.optional(),
  reasoningEffort: z.enum(EFFORTS).optional(),
}).refine(({ input, cachedInput = 0 }) => cachedInput <= input, "Cached input cannot cost more than input");

/** For operators. */
export async function listModels(db: Db): Promise<z.infer<typeof modelListSchema>> {
  const { models, modelNameFor } = await loadModelSettings(db);
  const tasksOf = (name: string) => TASKS.filter((task) => modelNameFor(task) === name);
  return {
    models: [...models.values()].map((model) => ({ ...model, tasks: tasksOf(model.name) })),
    unpriced: [...new Set(TASKS.flatMap((task) => modelNameFor(task) ?? []))].filter((name) => !models.has(name)),
  };
}

/** For super_admin and ops. */
export async function setModelPrice(db: Db, given: z.infer<typeof newPriceSchema>): Promise<Model> {
  const { error } = newPriceSchema.safeParse(given);
  if (error) throw new FactloomError("bad_request", `${describeIssues(error).join("; ")}.`);
  const find = async () => (await loadModelSettings(db)).models.get(given.model);
  const known = await find();
  const provider = given.provider ?? known?.provider;
  if (!provider) throw new FactloomError("bad_request", `${given.model} is new, so its provider must be given.`);

  const price = {
    model: given.model,
    provider,
    input_usd: given.input,
    output_usd: given.output,
    cached_input_usd: given.cachedInput,
    reasoning_effort: given.reasoningEffort ?? (provider === known?.provider ? known.reasoningEffort : undefined),
  };
  await dataOf(db.rpc("set_model_price", { price }));
  return (await find())!;
}
