import assert from "node:assert/strict";
import postgresClient from "postgres";
import { openPostgresDatabase } from "../../local/postgres-database.ts";
import { openStack } from "../../local/stack.ts";
import { changeSetting } from "../../shared/platform/settings.ts";
import { loopbackOutside } from "../support/network.ts";
import { startPostgres } from "../support/postgres-server.ts";
import { driveStack } from "../support/project.ts";
import { source } from "../support/samples.ts";

Deno.test("calls that arrive together neither pass a quota nor miscount selections", async () => {
  using postgres = startPostgres();
  await using closing = new AsyncDisposableStack();
  const url = postgres.createDatabase();
  const project = driveStack(await openStack(await openPostgresDatabase(url), loopbackOutside()));
  closing.defer(() => project.stack.close());
  const sql = postgresClient(url, { max: 8 });
  closing.defer(() => sql.end());

  const ids = Array.from({ length: 200 }, (_, index) => `s${index}`);
  await project.sync(...ids.map((id) => source(id, { ingestEnabled: false })));
  const workspaces = await project.column("select create_workspace('Team') from generate_series(1, 8)");
  await Promise.all(workspaces.map(async (workspace, index) => {
    const theirs = index % 2 === 0 ? ids : ids.toReversed();
    await sql`select select_sources(${workspace}, ${theirs})`;
    if (index > 2) await sql`select deselect_sources(${workspace}, ${theirs})`;
  }));
  assert.deepEqual(await project.column("select distinct selection_count from source_catalog_entries"), [3]);

  await changeSetting(project.db, "max_custom_sources", "3");
  const added = await Promise.allSettled(
    ids.slice(0, 24).map((id) => sql`select add_custom_source(${workspaces[0]}, ${`https://own.example/${id}`})`),
  );
  assert.equal(added.filter(({ status }) => status === "fulfilled").length, 3);
});
