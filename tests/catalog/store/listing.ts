import assert from "node:assert/strict";
import { listSources } from "../../../shared/catalog/list-sources.ts";
import { createSourceCache } from "../../../shared/catalog/source-cache.ts";
import { connect } from "../../../shared/platform/database.ts";
import { project } from "../../support/one-project.ts";
import { catalogOf, source } from "../../support/samples.ts";
import { operator } from "../../support/tenants.ts";

const ids = ({ sources }) => sources.map(({ id }) => id);

/** A worker with a cache and a clock of its own, whose requests can be counted and made to fail. */
function worker() {
  const { stack } = project;
  const own = { lists: 0, minutes: 0, failing: null, list: (filter) => listSources(services, filter) };
  const db = connect(stack.innerUrl, stack.keys.publishableKey, (url, init) => {
    if (own.failing?.test(url)) return Promise.resolve(Response.json({ message: "It is down." }, { status: 503 }));
    if (String(url).endsWith("list_sources")) own.lists++;
    return stack.fetch(url, init);
  });
  const services = { db, cache: createSourceCache(), now: () => new Date(own.minutes * 60_000) };
  return own;
}

Deno.test("lists by tier and name, past the Data API's row cap", async () => {
  const many = Array.from({ length: 1001 }, (_, index) => source(`s${index}`, { ingestEnabled: false }));
  await project.sync(
    ...many,
    source("z", { tier: "wire" }),
    source("e", { name: "Écho" }),
    source("off", { active: false }),
  );

  const listing = await listSources({ db: project.anon });
  assert.deepEqual([listing.from, listing.sources.length, ids(listing).slice(0, 3)], ["database", 1003, [
    "z",
    "e",
    "s0",
  ]]);
  assert.deepEqual(ids(await listSources(project, { ingestEnabledOnly: true })), ["z", "e"]);
  assert.deepEqual(ids(await listSources(project, { ingestEnabledOnly: true, includeInactive: true })), [
    "z",
    "e",
    "off",
  ]);
});

Deno.test("gives the stored icon, but no key and no tenant's source", async () => {
  const keyed = "https://user:secret@a.example/secret/?key=secret";
  await project.sync(source("a", { type: "scraper", siteUrl: keyed, feedUrl: keyed }));
  await project.sql("update source_catalog_entries set icon_url = 'https://a.example/icon.png'");
  const [workspace] = await project.column("insert into workspaces (name) values ('Tenant') returning id");
  await project.push([], { source: "secret", workspace });

  for (const db of [project.anon, project.db]) {
    const { data } = await db.rpc("list_sources");
    assert.deepEqual(data.map(({ siteUrl, iconUrl }) => [siteUrl, iconUrl]), [[
      "https://a.example/",
      "https://a.example/icon.png",
    ]]);
    assert.doesNotMatch(JSON.stringify(data), /secret/);
  }
});

Deno.test("holds each caller to their rights, though the list is cached", async () => {
  await project.sync(source("a"), source("off", { active: false }));
  const [editor, player] = [(await operator(project, "editor")).db, await project.signedInClient()];
  assert.deepEqual(ids(await listSources({ db: editor }, { includeInactive: true })), ["a", "off"]);
  assert.deepEqual(ids(await listSources({ db: player })), ["a"]);
  await assert.rejects(listSources({ db: player }, { includeInactive: true }), /needs the operator role/);
  assert.ok((await player.rpc("list_sources", { include_inactive: true })).error);

  await project.rpc("change_setting", { key: "readers", value: "service_role" });
  for (const db of [project.anon, player]) await assert.rejects(listSources({ db }), /readers setting/);
  assert.deepEqual(ids(await listSources({ db: editor })), ["a"]);
});

Deno.test("an operator can preview a sync and make it, and a player cannot", async () => {
  const sync = (db, dryRun) =>
    db.functions.invoke("sync?wait=true", { body: { catalog: catalogOf(source("a")), dryRun } });
  assert.equal((await sync(await project.signedInClient(), true)).response.status, 401);
  const editor = (await operator(project, "editor")).db;
  for (const dryRun of [true, false]) assert.deepEqual((await sync(editor, dryRun)).data.report.added, ["a"]);
  assert.deepEqual(ids(await listSources({ db: editor })), ["a"]);
});

Deno.test("callers at once share one query, and its answer for five minutes or until a sync", async () => {
  await project.sync(source("a"));
  const one = worker();
  await Promise.all([one.list(), one.list(), one.list()]);
  one.minutes = 4.9;
  assert.deepEqual([(await one.list()).from, one.lists], ["process", 1]);
  one.minutes = 5;
  assert.deepEqual([(await one.list()).from, one.lists], ["database", 2]);

  await project.sync(source("b"));
  assert.deepEqual(ids(await one.list()), ["b"]);
  await project.sync(source("a"));
  assert.deepEqual(ids(await one.list()), ["a"]);
});

Deno.test("falls back to the bundled file before the first sync, but not for an empty catalog", async () => {
  const one = worker();
  const { from, fallback, sources } = await one.list({ ingestEnabledOnly: true });
  assert.deepEqual([from, fallback, sources.length, sources[0].id], ["bundled", "never_synced", 13, "ft-home"]);
  await project.sync();
  assert.deepEqual(await one.list(), { from: "database", sources: [] });
});

Deno.test("falls back while the database fails, and asks it again on the next call", async () => {
  await project.sync(source("a"));
  for (const failing of [/catalog_revision/, /list_sources/]) {
    const one = Object.assign(worker(), { failing });
    assert.deepEqual((await one.list()).fallback, "database_failed");
    one.failing = null;
    assert.deepEqual(ids(await one.list()), ["a"]);
  }
});
