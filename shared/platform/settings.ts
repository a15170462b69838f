import { dataOf, type Db } from "./database.ts";
import type { Tables } from "./database.types.ts";
import { FactloomError, messageOf } from "./errors.ts";

export type Setting = Tables<"settings">;

export function listSettings(db: Db): Promise<Setting[]> {
  return dataOf(db.from("settings").select().order("key"));
}

export async function getSetting(db: Db, key: string): Promise<Setting> {
  const settings = await listSettings(db);
  const setting = settings.find((candidate) => candidate.key === key);
  if (setting) return setting;
  const keys = settings.map((known) => known.key).join(", ");
  throw new FactloomError("unknown_setting", `There is no setting "${key}". The settings are: ${keys}.`);
}

/** The table's constraints decide whether the value is allowed. */
export async function changeSetting(db: Db, key: string, value: string): Promise<Setting> {
  const setting = await getSetting(db, key);
  try {
    return await dataOf(db.rpc("change_setting", { key, value }).single());
  } catch (error) {
    if (!messageOf(error).includes('constraint "value_is_')) throw error;
    throw new FactloomError("bad_setting", `${key} takes ${allowedValues(setting)}, not "${value}".`);
  }
}

export function allowedValues({ choices, pattern, minimum, maximum }: Setting): string {
  if (choices) return `one of ${choices.join(", ")}`;
  return pattern ? `text that matches ${pattern}` : `a whole number from ${minimum} to ${maximum}`;
}
