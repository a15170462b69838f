import assert from "node:assert/strict";
import postgres from "postgres";
import { openPostgresDatabase } from "../../local/postgres-database.ts";
import { openStack } from "../../local/stack.ts";
import { listSources } from "../../shared/catalog/list-sources.ts";
import { createSourceCache } from "../../shared/catalog/source-cache.ts";
import { eventually, loopbackOutside } from "../support/network.ts";
import { startPostgres } from "../support/postgres-server.ts";
import { driveStack } from "../support/project.ts";
import { source } from "../support/samples.ts";
import { startUpstash } from "../support/upstash.ts";

Deno.test("the catalog on real Postgres and Redis", async (test) => {
  using server = startPostgres();
  await using upstash = await startUpstash();
  const url = server.createDatabase();
  const project = driveStack(await openStack(await openPostgresDatabase(url), loopbackOutside()));
  await using _stack = { [Symbol.asyncDispose]: project.stack.close };

  async function listInNewWorker() {
    const { from, sources } = await listSources({
      db: project.anon,
      secrets: upstash.secrets,
      cache: createSourceCache(),
    });
    return `${from}: ${sources.map(({ id }) => id)}`;
  }

  await test.step("workers share one copy for five minutes, or until a sync", async () => {
    await project.sync(source("a"));
    assert.deepEqual([await listInNewWorker(), await listInNewWorker()], ["database: a", "upstash: a"]);
    const [key] = await upstash.redis("keys", "*");
    assert.equal(Math.ceil(await upstash.redis("ttl", key) / 60), 5);

    await upstash.redis("set", key, "something else");
    assert.equal(await listInNewWorker(), "database: a");
    await project.sync(source("b"));
    assert.equal(await listInNewWorker(), "database: b");
  });

  await test.step("reads and syncs work while Redis is down, and no old copy comes back with it", async () => {
    for (upstash.failure of ["error", "silence"]) assert.equal(await listInNewWorker(), "database: b");
    await project.sync(source("c"));
    upstash.failure = null;
    assert.equal(await listInNewWorker(), "database: c");
  });

  await test.step("of different catalogs synced at once, one is left, whole", async () => {
    const catalogs = ["x", "y", "z"].map((prefix) => Array.from({ length: 200 }, (_, index) => source(prefix + index)));
    const reports = await Promise.all(catalogs.map((sources) => project.sync(...sources)));
    assert.deepEqual(reports.map(({ retired }) => retired.length).sort(), [1, 200, 200]);
    assert.deepEqual(
      await project.sql(
        "select catalog_version as version, count(*)::integer from source_catalog_entries where active group by 1",
      ),
      await project.sql("select version, source_count as count from latest_catalog"),
    );
  });

  await test.step("a sync does not deadlock with a poll that takes its sources in another order", async () => {
    await project.sync(source("a"), source("b"));
    const sql = postgres(url, { max: 1 });
    for (const [first, second] of ["ab", "ba"]) {
      let syncing;
      await sql.begin(async (poll) => {
        await poll`update source_catalog_entries set poll_count = 1 where id = ${first}`;
        syncing = project.sync(source("a", { name: first }), source("b", { name: first + second }));
        await eventually(async () => (await poll`select from pg_locks where not granted`).length > 0);
        await poll`update source_catalog_entries set poll_count = 1 where id = ${second}`;
      });
      assert.ok((await syncing).changed.includes("b"));
    }
    await sql.end();
  });
});
