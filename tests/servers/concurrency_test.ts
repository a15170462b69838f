import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import postgresClient from "postgres";
import { openPostgresDatabase } from "../../local/postgres-database.ts";
import { openStack } from "../../local/stack.ts";
import { factloom, factloomJson, launch } from "../support/cli.ts";
import { eventually, loopbackOutside, serveSite } from "../support/network.ts";
import { startPostgres } from "../support/postgres-server.ts";
import { driveStack } from "../support/project.ts";
import { BRIDGE, catalogOf, COMET, rss, source } from "../support/samples.ts";
import { scratchFolder } from "../support/stores.ts";

const HOSTS = 60;
const FEEDS_PER_HOST = 4;
const EVENTS = 1200;

/** Every event is reported by three hosts, and each article is in two feeds on different hosts. */
function serveOverlappingFeeds(stack) {
  const feeds = Array.from({ length: HOSTS * FEEDS_PER_HOST }, () => []);
  for (let event = 0; event < EVENTS; event++) {
    for (let report = 0; report < 3; report++) {
      const item = {
        title: `a${event} b${event} c${event}`,
        link: `https://paper${report}.example/${event}`,
        description: `The a${event} of b${event} was with the c${event} in ${event + 2000}.`,
      };
      for (const offset of [0, 131]) feeds[(event * 7 + report * 53 + offset) % feeds.length].push(item);
    }
  }
  const sites = Array.from({ length: HOSTS }, (_, host) => stack.use(serveSite({}, `127.2.0.${host + 1}`)));
  const sources = feeds.map((items, index) => {
    const site = sites[index % HOSTS];
    site.pages[`/${index}`] = rss(items);
    return source(`s${index}`, { feedUrl: site.url(`/${index}`) });
  });
  return { sites, sources };
}

Deno.test("three processes at once poll each feed once, and double no article, story or fact", async () => {
  using postgres = startPostgres();
  using folder = scratchFolder();
  await using servers = new AsyncDisposableStack();
  const { sites, sources } = serveOverlappingFeeds(servers);
  const url = postgres.createDatabase();
  const run = (...args) =>
    factloomJson([...args, "--db-url", url], { cwd: folder.path, env: { FACTLOOM_ALLOW_NETWORKS: "127.2.0.0/24" } });
  const thrice = (...args) => Promise.all([run(...args), run(...args), run(...args)]);

  writeFileSync(join(folder.path, "catalog.json"), JSON.stringify(catalogOf(...sources)));
  const syncs = await thrice("catalog", "sync", "--catalog", "catalog.json");
  assert.deepEqual(syncs.map(({ added }) => added.length).sort(), [0, 0, sources.length]);

  const runs = await thrice("run");
  const total = (count) => runs.reduce((sum, result) => sum + count(result), 0);
  assert.deepEqual(
    [
      total(({ ingest }) => ingest.stored),
      total(({ ingest }) => ingest.duplicate),
      total(({ work }) => work.failedJobs),
    ],
    [EVENTS * 3, EVENTS * 3, 0],
  );
  assert.equal(sites.flatMap(({ requests }) => requests).length, sources.length);
  const { articles, stories, facts, queued, deadLetters } = await run("status");
  assert.deepEqual([articles, stories, facts, queued, deadLetters], [EVENTS * 3, EVENTS, EVENTS, 0, 0]);
});

Deno.test("start serves the sample from --db-url, and other commands work beside it", async () => {
  using postgres = startPostgres();
  using folder = scratchFolder();
  const target = ["--db-url", postgres.createDatabase()];
  await using start = launch(["start", "--port", "0", ...target], { cwd: folder.path });
  assert.match(await start.serving(), /confidence \d+[^]*API URL/);
  assert.equal((await factloomJson(["ingest", "--force", ...target], { cwd: folder.path })).unchanged, 6);
  assert.equal((await start.stop("SIGTERM")).code, 0);
});

Deno.test("--db-url refuses a Supabase database before it changes anything", async () => {
  using postgres = startPostgres();
  const url = postgres.createDatabase();
  const sql = postgresClient(url);
  await sql`create role supabase_admin`;
  assert.match((await factloom(["status", "--db-url", url])).stderr, /Supabase project\. Use --remote/);
  assert.equal((await sql`select from pg_namespace where nspname in ('auth', 'private')`).length, 0);
  await sql.end();
});

Deno.test("the change feed misses nothing when a slow transaction commits after a later one", async () => {
  using postgres = startPostgres();
  const url = postgres.createDatabase();
  const changesSince = (cursor) => factloomJson(["stories", "changes", "--cursor", cursor, "--db-url", url]);
  const start = await changesSince("now");

  const sql = postgresClient(url);
  const during = await sql.begin(async (slow) => {
    await slow`insert into stories (title) values ('slow')`;
    await sql`insert into stories (title) values ('quick')`;
    return changesSince(start.cursor);
  });
  await sql.end();
  const after = await changesSince(during.cursor);
  assert.deepEqual([...during.changes, ...after.changes].map(({ story }) => story.title), ["slow", "quick"]);
});

Deno.test("a story whose only article is deleted while another joins it keeps the newcomer", async () => {
  using postgres = startPostgres();
  const project = driveStack(await openStack(await openPostgresDatabase(postgres.createDatabase()), loopbackOutside()));
  await project.publish([BRIDGE]);
  await project.push([{ ...COMET, title: "Newcomer" }]);

  let deleting;
  await project.stack.database.connection.driver.begin(async (placing) => {
    await placing`insert into story_articles select a.id, s.id, null, 'tier3', now() from articles a, stories s where a.title = 'Newcomer'`;
    await placing`select private.refresh_stories(array(select id from stories))`;
    deleting = project.sql("delete from articles where url = $1", BRIDGE.url);
    await eventually(async () => (await project.sql("select from pg_locks where not granted")).length > 0);
  });
  await deleting;
  assert.deepEqual(await project.sql("select title, article_count from stories"), [{
    title: "Newcomer",
    article_count: 1,
  }]);
  await project.stack.close();
});
