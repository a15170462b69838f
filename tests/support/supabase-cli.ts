import { spawnSync } from "node:child_process";
import { join } from "node:path";
import process from "node:process";
import { ROOT } from "./stores.ts";

/** Runs the real Supabase CLI on a database, and gives what it printed. */
export function supabase(databaseUrl, ...args) {
  const { status, stdout, stderr } = spawnSync(
    "node",
    [join(ROOT, "node_modules/supabase/dist/supabase.js"), ...args, `--remote=${databaseUrl}`, "--agent=no"],
    { cwd: ROOT, encoding: "utf8", env: { ...process.env, DO_NOT_TRACK: "1", SUPABASE_NO_UPDATE_NOTIFIER: "1" } },
  );
  if (status !== 0) throw new Error(`supabase ${args.join(" ")} failed:\n${stdout}\n${stderr}`);
  return stdout;
}
