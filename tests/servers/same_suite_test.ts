import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import process from "node:process";
import { openPostgresDatabase } from "../../local/postgres-database.ts";
import { openStack } from "../../local/stack.ts";
import { loopbackOutside } from "../support/network.ts";
import { startPostgres } from "../support/postgres-server.ts";
import { ROOT } from "../support/stores.ts";

const FOLDERS =
  "api catalog challenges facts ingest models platform reading seeding stories taxonomy tenants validation"
    .split(" ").map((name) => `tests/${name}`);

Deno.test("the tests of the engine pass on real Postgres as they do on the embedded one", async () => {
  using postgres = startPostgres();
  // Roles belong to the whole server, so two test files must not be the first to make them.
  await (await openStack(await openPostgresDatabase(postgres.createDatabase()), loopbackOutside())).close();
  const { status, stdout, stderr } = spawnSync("node", ["tests/run.mjs", "embedded", "--reporter=dot", ...FOLDERS], {
    cwd: ROOT,
    encoding: "utf8",
    env: { ...process.env, TEST_POSTGRES_URL: postgres.createDatabase() },
  });
  assert.equal(status, 0, stdout + stderr);
});
