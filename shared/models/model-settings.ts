import { z } from "zod";
import { allRows, type Db } from "../platform/database.ts";
import { getSetting, listSettings } from "../platform/settings.ts";
import { KNOWN_MODELS, type Model } from "./known-models.ts";
import { PROVIDER_NAMES } from "./providers.ts";

export const SEEDING_TASKS = ["entry_generation", "explosion", "super_facts", "cleanup", "evergreen"] as const;
export const TASKS = ["extraction", "verification", "synthesis", "challenges", ...SEEDING_TASKS] as const;

export type Task = typeof TASKS[number];

export interface ModelSettings {
  requestsPerMinute: number;
  tokensPerMinute: number;
  timeoutMs: number;
  /** Every model that has a price. An operator's price replaces a bundled one. */
  models: Map<string, Model>;
  /** Undefined for a task that is off. */
  modelNameFor(task: Task): string | undefined;
}

export async function loadModelSettings(db: Db): Promise<ModelSettings> {
  const [settings, prices] = await Promise.all([
    listSettings(db),
    allRows((from, to) => db.from("model_prices").select().order("model").range(from, to)),
  ]);
  const valueOf = (name?: string) => settings.find(({ key }) => key === `model_${name}`)?.value;

  const models = new Map(KNOWN_MODELS.map((model) => [model.name, model]));
  for (const { model: name, input_usd, output_usd, cached_input_usd, priced_on, ...row } of prices) {
    const provider = z.enum(PROVIDER_NAMES).parse(row.provider);
    const known = KNOWN_MODELS.find((model) => model.name === name && model.provider === provider);
    const cacheWrite = known?.prices.cacheWrite && input_usd * known.prices.cacheWrite / known.prices.input;
    models.set(name, {
      ...known,
      name,
      provider,
      prices: { input: input_usd, output: output_usd, cachedInput: cached_input_usd ?? undefined, cacheWrite },
      pricedOn: priced_on,
      reasoningEffort: row.reasoning_effort ?? known?.reasoningEffort,
    });
  }

  return {
    requestsPerMinute: Number(valueOf("requests_per_minute")),
    tokensPerMinute: Number(valueOf("tokens_per_minute")),
    timeoutMs: Number(valueOf("timeout_seconds")) * 1000,
    models,
    modelNameFor: (task) => valueOf(valueOf(`tier_${task}`)),
  };
}

export async function areModelsOn(db: Db): Promise<boolean> {
  return Number((await getSetting(db, "model_daily_cap_usd")).value) > 0;
}
