import { sha256 } from "../platform/digest.ts";
import type { Secrets } from "../platform/secrets.ts";
import type { Model } from "./known-models.ts";
import type { ModelSettings, Task } from "./model-settings.ts";
import { PROVIDERS } from "./providers.ts";
import { ModelWait } from "./waits.ts";

/** A changed setting or price ends the wait at once. Only a new key has to be looked for. */
const LOOK_AGAIN_MS = 300_000;

export interface Route {
  model: Model;
  url: string;
  /** By an id that is safe to store, and that changes with the key, so that a new key is never paused. */
  keys: Map<string, string>;
}

/** Where a task's calls go, or why they can go nowhere. */
export function routeFor(task: Task, settings: ModelSettings, secrets: Secrets): Route | ModelWait {
  const name = settings.modelNameFor(task);
  if (!name) return new ModelWait("task_off", LOOK_AGAIN_MS);
  const model = settings.models.get(name);
  if (!model) return new ModelWait("no_price", LOOK_AGAIN_MS, name);

  const { keyVariable, urlVariable, defaultUrl } = PROVIDERS[model.provider];
  const url = secrets[urlVariable] ?? defaultUrl ?? "";
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) return new ModelWait("no_address", LOOK_AGAIN_MS, urlVariable);
  const keys = secrets[keyVariable]?.match(/[^\s,]+/g) ?? (defaultUrl ? [] : ["none"]);
  if (keys.length === 0) return new ModelWait("no_key", LOOK_AGAIN_MS, keyVariable);

  const idOf = (key: string) => `${model.provider}:${sha256(`${url} ${key}`).slice(0, 8)}`;
  return { model, url, keys: new Map(keys.map((key) => [idOf(key), key])) };
}
