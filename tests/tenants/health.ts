import assert from "node:assert/strict";
import { serveSite } from "../support/network.ts";
import { project } from "../support/one-project.ts";
import { BRIDGE, COMET, hoursAgo, source } from "../support/samples.ts";
import { appOf, feedOf, operator, tenant } from "../support/tenants.ts";

const syncAll = (site, ...more) =>
  project.sync(...Object.keys(site.pages).map((path) => source(path.slice(1), { feedUrl: site.url(path) })), ...more);
const health = (filter) => appOf(project.db).sources.listHealth(filter);
const dated = (name, ...hours) =>
  feedOf(
    ...hours.map((age) => ({ url: `https://${name}.example/${age}`, title: `${name} ${age}`, pubDate: hoursAgo(age) })),
  );

Deno.test("tells each state apart, for catalog and custom sources", async () => {
  await using site = serveSite({
    "/good": feedOf(BRIDGE, COMET),
    "/empty": feedOf(),
    "/gone": undefined,
    "/flaky": undefined,
  });
  await syncAll(site, source("idle", { ingestEnabled: false }));
  const { workspace, workspaces, sources } = await tenant(project);
  await workspaces.addSource(workspace, { url: site.url("/good?own"), name: "own" });
  await project.ingest();
  site.pages["/flaky"] = feedOf(BRIDGE);
  await project.ingest();

  const all = await health();
  assert.deepEqual(
    all.sources.map((
      each,
    ) => [
      each.name,
      each.status,
      each.articles24h,
      each.errorRate,
      each.lastErrorCode,
      !!each.lastPollAt,
      !!each.nextPollAt,
    ]),
    [
      ["own", "ok", 2, 0, null, true, true],
      ["empty", "empty_parse", 0, 0, "empty", true, true],
      ["flaky", "ok", 1, 0.5, null, true, true],
      ["gone", "failed", 0, 1, "http_status", true, true],
      ["good", "ok", 2, 0, null, true, true],
      ["idle", "not_polled", 0, null, null, false, false],
    ],
  );
  assert.deepEqual(all.totals, { ok: 3, failed: 1, empty_parse: 1, not_polled: 1, quiet: 0 });
  assert.deepEqual((await health({ status: "failed" })).sources.map(({ lastError }) => lastError), [
    "The server answered 404.",
  ]);
  assert.deepEqual((await sources.listHealth({ workspace })).sources, all.sources.slice(0, 1));
  const { data } = await (await operator(project, "editor")).db.from("source_health").select("articles_24h").eq(
    "id",
    "good",
  );
  assert.deepEqual(data, [{ articles_24h: 2 }]);
  await assert.rejects(health({ status: "sick" }), /A status is/);
});

Deno.test("an article counts for 24 hours, and once", async () => {
  await using site = serveSite({ "/a": undefined });
  await syncAll(site);
  const published = [];
  const counts = [];
  for (const [hoursLater, articles] of [[0, 1], [0, 2], [5, 4], [18, 0], [1, 0], [1, 8], [500, 0], [0, 1]]) {
    await project.sql("update private.source_arrivals set latest_hour = latest_hour - $1", hoursLater);
    published.push(...Array.from({ length: articles }, (_, index) => published.length + index + 1));
    site.pages["/a"] = dated("a", ...published);
    await appOf(project.db).sources.refresh("a");
    await project.ingest();
    counts.push((await health()).sources[0].articles24h);
  }
  assert.deepEqual(counts, [1, 3, 7, 7, 4, 12, 0, 1]);
});

Deno.test("a source is quiet by its own pace", async () => {
  await using site = serveSite({
    "/stopped": dated("stopped", 100, 101, 102),
    "/weekend": dated("weekend", 60, 61, 62),
    "/monthly": dated("monthly", 600, 1300, 2000),
  });
  await syncAll(site);
  await project.ingest();
  assert.deepEqual((await health({ status: "quiet" })).sources.map(({ id, status }) => [id, status]), [[
    "stopped",
    "ok",
  ]]);

  site.pages["/stopped"] = dated("stopped", 1, 100, 101, 102);
  await project.ingest();
  assert.equal((await health()).totals.quiet, 0);
});

Deno.test("a refresh reads one feed afresh, though a tenant's waits five minutes", async () => {
  const tagged = () => new Response(feedOf(BRIDGE), { headers: { etag: '"1"' } });
  await using site = serveSite({ "/a": tagged, "/b": tagged });
  await syncAll(site, source("idle", { ingestEnabled: false }));
  const ann = await tenant(project);
  const own = await ann.workspaces.addSource(ann.workspace, { url: site.url("/b?own"), isFeed: true });
  await project.ingest();
  site.requests.length = 0;

  const { sources } = appOf(project.db);
  await sources.refresh("a");
  assert.equal(Math.round((Date.parse(await ann.sources.refresh(own)) - Date.now()) / 60_000), 5);
  await project.ingest({ force: false });
  assert.deepEqual(site.requests.map(({ path, headers }) => [path, headers.get("if-none-match")]), [["/a", null]]);
  await assert.rejects(sources.refresh("idle"), /is not polled/);
  await assert.rejects(sources.refresh("absent"), /There is no source/);
});

Deno.test("a clean-up clears what has expired, says so, and keeps content", async () => {
  await using site = serveSite({ "/a": feedOf(BRIDGE), "/b": feedOf(COMET) });
  await syncAll(site);
  await project.ingest();
  await project.sql("update source_catalog_entries set ingest_enabled = false where id = 'b'");
  const old = await project.sql("update function_runs set started_at = now() - interval '1 year' returning id");

  const { sources } = appOf(project.db);
  assert.deepEqual(await sources.cleanUp(), { sourcesReset: 1, rowsDeleted: { function_runs: old.length } });
  assert.deepEqual(await sources.cleanUp(), { sourcesReset: 0, rowsDeleted: {} });
  assert.deepEqual(await project.column("select id from source_catalog_entries where last_seen is not null"), ["a"]);
  assert.equal((await project.sql("table articles")).length, 2);
});
