// A tenant's reads by supabase-js over HTTP, for few, some and all sources; then health and erasure.
import { openPostgresDatabase } from "../local/postgres-database.ts";
import { openStack } from "../local/stack.ts";
import { connect } from "../shared/platform/database.ts";
import { loopbackFetch, loopbackOutside } from "../tests/support/network.ts";
import { startPostgres } from "../tests/support/postgres-server.ts";
import { driveStack } from "../tests/support/project.ts";
import { appOf, tenant } from "../tests/support/tenants.ts";
import { openFarm, subscribeFactloom } from "./support/farm.ts";
import { percentile, round, timed } from "./support/figures.ts";

const CALLS = 40;

export async function measure() {
  const rows = {};
  for (const feeds of [1400, 14_000]) {
    using postgres = startPostgres();
    using farm = await openFarm({ feeds });
    const factloom = await subscribeFactloom(postgres, farm);
    const { ingest } = await factloom("run");
    postgres.settle();

    const project = driveStack(await openStack(await openPostgresDatabase(factloom.url), loopbackOutside()));
    for (const [name, figure] of Object.entries(await measureStore(project))) {
      rows[name] = { ...rows[name], [`${ingest.stored} articles`]: figure };
    }
    await project.stack.close();
  }
  return rows;
}

async function measureStore(project) {
  const url = await project.stack.listen(0);
  const sample = (query, count) =>
    project.column(`select * from (${query}) every order by md5(every::text) limit ${count}`);
  const words = (await sample("select title from articles", CALLS)).map((title) =>
    title.match(/[a-z]{4,}/gi)?.[0] ?? "news"
  );
  const topics = await sample("select slug from topic_categories where depth = 0", CALLS);
  const figures = {};

  for (const count of [5, 100, 1400]) {
    const { db, workspace, workspaces } = await tenant(project);
    await workspaces.selectSources(workspace, await sample("select id from source_catalog_entries", count));
    await project.sql("analyze private.workspace_sources");
    const { access_token } = (await db.auth.getSession()).data.session;
    const { reader, sources } = appOf(
      connect(url, project.stack.keys.publishableKey, loopbackFetch, `Bearer ${access_token}`),
    );

    const reads = {
      "stories": (_, cursor) => reader.listStories({ workspace, cursor }),
      "stories by topic": (call) => reader.listStories({ workspace, topic: topics[call % topics.length] }),
      "facts": (_, cursor) => reader.listFacts({ workspace, cursor }),
      "search": (call) => reader.searchArticles(words[call], { workspace }),
      "changes": (_, cursor) => reader.getChanges({ workspace, cursor }),
      "health": () => sources.listHealth({ workspace }),
    };
    for (const [name, read] of Object.entries(reads)) figures[`${count} sources: ${name}, p95 ms`] = await p95(read);
  }

  const { sources } = appOf(connect(url, project.stack.keys.secretKey, loopbackFetch));
  figures["health of all, a page of 200, p95 ms"] = await p95((_, cursor) => sources.listHealth({ cursor }));
  const erased = await sample("select id from source_catalog_entries", CALLS);
  figures["erasing a source, p95 ms"] = await p95((call) => sources.erase(erased[call]));
  return figures;
}

/** Each call is given its number, and the cursor of the one before. */
async function p95(work) {
  const times = [];
  for (let call = 0, cursor; call < CALLS; call++) {
    const result = await timed(() => work(call, cursor));
    cursor = result.cursor;
    times.push(result.seconds * 1000);
  }
  return round(percentile(times, 0.95), 0);
}
