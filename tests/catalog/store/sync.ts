import assert from "node:assert/strict";
import bundled from "../../../news-sources/catalog.v1.json" with { type: "json" };
import { project } from "../../support/one-project.ts";
import { catalogOf, source } from "../../support/samples.ts";

const entries = (columns) => project.sql(`select ${columns} from source_catalog_entries order by source_id`);
const current = async () => (await project.sql("select version, origin from latest_catalog"))[0];

Deno.test("adds, changes and retires, reports each, and never deletes", async () => {
  await project.sync(source("kept"), source("edited"), source("gone"));
  const report = await project.sync(source("kept"), source("edited", { tier: "wire" }), source("new"));

  assert.deepEqual([report.added, report.changed, report.retired, report.unchanged], [
    ["new"],
    ["edited"],
    ["gone"],
    1,
  ]);
  assert.deepEqual(await project.column("select id from source_catalog_entries where not active"), ["gone"]);
  assert.deepEqual(await current(), { version: report.version, origin: "uploaded" });
});

Deno.test("a dry run reports the same and changes nothing", async () => {
  await project.sync(source("a"), source("b"));
  const before = [await entries("*"), await current()];
  const sources = [source("a", { name: "A" }), source("c")];
  const { report } = await project.call("sync", { catalog: catalogOf(...sources), dryRun: true });

  assert.deepEqual([await entries("*"), await current()], before);
  assert.deepEqual(await project.sync(...sources), { ...report, dryRun: false });
});

Deno.test("going back to an earlier catalog restores it", async () => {
  const first = await project.sync(source("a"));
  await project.sync(source("b"));
  await project.sync(source("a"));
  assert.deepEqual(await entries("id, active"), [{ id: "a", active: true }, { id: "b", active: false }]);
  assert.equal((await current()).version, first.version);
});

Deno.test("a source with a new id keeps its history", async () => {
  await project.sync(source("old"));
  await project.sql("update source_catalog_entries set last_seen = '1', poll_count = 9");
  await project.sync(source("new", { feedUrl: "https://old.example/feed" }));
  assert.deepEqual(await entries("id, last_seen, poll_count"), [{ id: "new", last_seen: 1, poll_count: 9 }]);
});

Deno.test("two sources can swap URLs, and drop their validators", async () => {
  await project.sync(source("a"), source("b"));
  await project.sql("update source_catalog_entries set last_seen = '1'");
  await project.sync(
    source("a", { feedUrl: "https://b.example/feed" }),
    source("b", { feedUrl: "https://a.example/feed" }),
  );
  assert.deepEqual(await entries("feed_url, last_seen"), [
    { feed_url: "https://b.example/feed", last_seen: null },
    { feed_url: "https://a.example/feed", last_seen: null },
  ]);
});

Deno.test("a URL can pass to a new source, or from a retired one", async () => {
  await project.sync(source("a"), source("b"));
  await project.sync(
    source("a", { feedUrl: "https://b.example/feed" }),
    source("c", { feedUrl: "https://a.example/feed" }),
  );
  assert.deepEqual((await entries("id, feed_url")).map(Object.values), [
    ["a", "https://b.example/feed"],
    ["b", null],
    ["c", "https://a.example/feed"],
  ]);
});

Deno.test("leaves custom sources alone, and reports a clash with one", async () => {
  await project.sql(`insert into source_catalog_entries (id, name, feed_url, catalog_origin)
    values ('mine', 'Mine', 'https://a.example/feed', 'custom')`);
  const report = await project.sync(source("a"), source("b"), source("mine"));
  assert.deepEqual([report.conflicts, report.added, report.retired], [["a", "mine"], ["b"], []]);
  assert.deepEqual(await entries("name, active"), [{ name: "Mine", active: true }, { name: "b", active: true }]);
});

Deno.test("the schedule's sync leaves an empty store and an uploaded catalog as they are", async () => {
  await project.call("sync", { onlyOverBundled: true });
  assert.deepEqual(await entries("id"), []);
  await project.sync(source("a"));
  await project.call("sync", { onlyOverBundled: true });
  assert.deepEqual(await entries("id, active"), [{ id: "a", active: true }]);
});

Deno.test("the schedule's sync brings an older bundled catalog up to date", async () => {
  await project.rpc("sync_catalog", { catalog: catalogOf(source("a")), origin: "bundled" });
  await project.call("sync", { onlyOverBundled: true });
  assert.deepEqual(await current(), { version: bundled.catalogVersion, origin: "bundled" });
  assert.deepEqual(await project.column("select count(*)::integer from source_catalog_entries"), [
    bundled.sourceCount + 1,
  ]);
});

Deno.test("every category of the bundled catalog resolves", async () => {
  const labels = [...new Set(bundled.sources.flatMap(({ categories }) => categories))];
  const resolved = "select label from json_array_elements_text($1::text::json) label, resolve_topic_category(label)";
  assert.deepEqual(await project.column(resolved, JSON.stringify(labels)), labels);
});

Deno.test("keeps icons, health and tenants' selections", async () => {
  await project.sync(source("a", { ingestEnabled: false }));
  await project.sql("update source_catalog_entries set icon_url = 'https://a.example/i.png', last_fetch_status = 'ok'");
  await project.sql(`with workspace as (insert into workspaces (name) values ('Tenant') returning id)
    insert into private.workspace_sources select workspace.id, source_id from workspace, source_catalog_entries`);
  const polled = () => project.column("select count(*)::integer from private.polled_sources");

  const renamed = source("b", { feedUrl: "https://a.example/feed", ingestEnabled: false });
  await project.sync(renamed);
  assert.deepEqual(await entries("icon_url, last_fetch_status"), [{
    icon_url: "https://a.example/i.png",
    last_fetch_status: "ok",
  }]);
  assert.deepEqual(await polled(), [1]);
  await project.sync();
  assert.deepEqual(await polled(), [0]);
  await project.sync(renamed);
  assert.deepEqual(await polled(), [1]);
});

Deno.test("needs force to retire over half of the sources that have been polled", async () => {
  const [a, b, c, d] = ["a", "b", "c", "d"].map((id) => source(id));
  await project.sync(a, b, c, d, source("never-polled"));
  await project.sql("update source_catalog_entries set last_fetched_at = now() where length(id) = 1");
  const sync = async (request, ...sources) =>
    (await project.call("sync", { catalog: catalogOf(...sources), ...request })).report;
  const before = [await entries("*"), await current()];

  await assert.rejects(sync({}, a), { code: "needs_force" });
  const preview = await sync({ dryRun: true }, a);
  assert.deepEqual([preview.needsForce, preview.retired], [true, ["b", "c", "d", "never-polled"]]);
  assert.deepEqual([await entries("*"), await current()], before);

  const switchedOff = [b, c, d].map((each) => ({ ...each, active: false }));
  await assert.rejects(sync({}, a, ...switchedOff), { code: "needs_force" });

  assert.equal((await sync({}, a, b)).needsForce, false);
  await assert.rejects(sync({}), { code: "needs_force" });
  assert.deepEqual((await sync({ force: true })).retired, ["a", "b"]);
});

Deno.test("refuses a tampered catalog, and a request that misnames it", async () => {
  await assert.rejects(project.call("sync", { catalog: { ...catalogOf(source("a")), sourceCount: 5 } }), {
    code: "bad_catalog",
  });
  await assert.rejects(project.call("sync", { catalogue: catalogOf(source("a")) }), { code: "bad_request" });
  await assert.rejects(project.call("sync", { catalog: catalogOf(source("a")), icons: true }), { code: "bad_request" });
  assert.deepEqual(await entries("id"), []);
});

Deno.test("a caller who does not ask to wait is still told how the sync ended", async () => {
  const invoke = (body) => project.db.functions.invoke("sync", { body });
  assert.equal((await invoke({ catalog: {} })).response.status, 400);
  assert.deepEqual((await invoke({ catalog: catalogOf(source("a")), dryRun: true })).data.report.added, ["a"]);
  assert.equal((await invoke({ onlyOverBundled: true })).response.status, 202);
  await project.stack.settled();
});
