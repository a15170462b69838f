import assert from "node:assert/strict";
import { setUpHost } from "../../local/host-setup.ts";
import { openPostgresDatabase } from "../../local/postgres-database.ts";
import { readMigrations } from "../../local/project-files.ts";
import { assembleStack } from "../../local/stack.ts";
import { loopbackOutside } from "../support/network.ts";
import { CRON_DATABASE, startPostgres } from "../support/postgres-server.ts";
import { driveStack } from "../support/project.ts";
import { supabase } from "../support/supabase-cli.ts";

Deno.test("on real Postgres with real pg_cron", async (test) => {
  using postgres = startPostgres();
  const url = postgres.createDatabase(CRON_DATABASE);
  const database = await openPostgresDatabase(url);
  await database.query("create extension pg_cron with schema pg_catalog");
  await setUpHost(database);
  const stack = await assembleStack(database, loopbackOutside());
  const project = driveStack(stack);

  await test.step("supabase db push applies every migration", async () => {
    supabase(url, "db", "push", "--yes");
    await database.connection.clearSchemaCache();
    assert.deepEqual(
      await project.column(
        "select version || '_' || name || '.sql' from supabase_migrations.schema_migrations order by 1",
      ),
      readMigrations().map(({ name }) => name),
    );
  });

  await test.step("supabase db lint finds nothing", () => {
    assert.equal(supabase(url, "db", "lint", "--level=warning", "--fail-on=warning").trim(), "");
  });

  await test.step("supabase issues shows no warning", () => {
    for (const type of ["security", "performance"]) {
      assert.match(supabase(url, "issues", `--type=${type}`, "--severity=warning", "--fail-on=warning"), /No issues/i);
    }
  });

  await test.step("statements are cut off at 8 s, as on the host", async () => {
    assert.deepEqual(await project.column("show statement_timeout"), ["8s"]);
  });

  await stack.close();
});
