import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openPostgresDatabase } from "../../local/postgres-database.ts";
import { openStack } from "../../local/stack.ts";
import { loopbackOutside } from "../support/network.ts";
import { startPostgres } from "../support/postgres-server.ts";
import { ROOT } from "../support/stores.ts";
import { supabase } from "../support/supabase-cli.ts";

Deno.test("the database types are what the migrations generate", async () => {
  using postgres = startPostgres();
  const url = postgres.createDatabase();
  await (await openStack(await openPostgresDatabase(url), loopbackOutside())).close();

  const input = `// Generated from the migrations by \`npm run types\`.\n\n${
    supabase(url, "gen", "types", "--schema", "public")
  }`;
  const types = execFileSync(Deno.execPath(), ["fmt", "--ext=ts", "-"], { input, cwd: ROOT, encoding: "utf8" });
  const path = join(ROOT, "shared/platform/database.types.ts");
  if (Deno.args.includes("--update")) writeFileSync(path, types);
  assert.ok(readFileSync(path, "utf8") === types, "They are stale. Run: npm run types");
});
