import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { z } from "zod";

const HOME = ".factloom";
const LAST_USED_FILE = `${HOME}/last-used.json`;

export const SAMPLE_STORE = `${HOME}/sample`;
export const LIVE_STORE = `${HOME}/live`;

const lastUsedSchema = z.object({ folder: z.string(), holdsSample: z.boolean() });

export function rememberStore(folder: string, holdsSample: boolean): void {
  Deno.mkdirSync(HOME, { recursive: true });
  // The stores hold keys, and this folder may lie in someone's repository.
  Deno.writeTextFileSync(`${HOME}/.gitignore`, "*\n");
  const lasting = folder.startsWith(HOME) ? folder : resolve(folder);
  Deno.writeTextFileSync(LAST_USED_FILE, JSON.stringify({ folder: lasting, holdsSample }));
}

/** The store last used. A user's own data never goes to the sample's, and later commands follow it to where it went. */
export function defaultStore({ bringsOwnData }: { bringsOwnData: boolean }): string {
  const lastUsed = readLastUsed();
  if (lastUsed && existsSync(lastUsed.folder) && !(bringsOwnData && lastUsed.holdsSample)) return lastUsed.folder;
  rememberStore(LIVE_STORE, false);
  return LIVE_STORE;
}

function readLastUsed() {
  try {
    return lastUsedSchema.parse(JSON.parse(Deno.readTextFileSync(LAST_USED_FILE)));
  } catch {
    return null;
  }
}
