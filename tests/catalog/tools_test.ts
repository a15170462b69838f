import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fixSources } from "../../shared/catalog/fix-sources.ts";
import { findProblems } from "../../shared/catalog/validate.ts";
import { checkFeeds } from "../../shared/ingest/check-feeds.ts";
import { createGuardedFetch } from "../../shared/platform/guarded-fetch.ts";
import { factloom, factloomJson } from "../support/cli.ts";
import { loopbackOutside, serveSite } from "../support/network.ts";
import { rss, source } from "../support/samples.ts";
import { scratchFolder } from "../support/stores.ts";

const FEED = rss([{ title: "One", link: "https://a.example/1" }]);
const answer = (status, location) => () => new Response(null, { status, headers: location && { location } });
const check = (sources) => checkFeeds(createGuardedFetch(loopbackOutside()), sources, () => {});
const sourcesAt = (site, paths) => paths.map((path) => source(path, { feedUrl: site.url(`/${path}`) }));

Deno.test("tells dead, moved and not-a-feed from what may pass, and fixes only the first three", async () => {
  await using site = serveSite({
    "/ok": FEED,
    "/new": FEED,
    "/page": "<html><body>Welcome</body></html>",
    "/empty": rss([]),
    "/busy": answer(503),
    "/moved": answer(301, "/new"),
    "/merged": answer(301, "/ok"),
    "/detour": answer(302, "/new"),
    "/parked": answer(301, "/page"),
  });
  const sources = sourcesAt(site, ["ok", "page", "empty", "busy", "moved", "merged", "detour", "parked", "gone"]);
  const checks = await check(sources);
  assert.equal(
    checks.map(({ verdict }) => verdict).join(" "),
    "ok not_a_feed empty failing moved moved ok not_a_feed dead",
  );

  const fixed = fixSources(sources, checks);
  assert.deepEqual([fixed.moved, fixed.deactivated], [["moved"], ["page", "merged", "parked", "gone"]]);
  assert.deepEqual(fixed.sources[4], { ...sources[4], feedUrl: site.url("/new") });
});

Deno.test("stops asking a host that answers 429", async () => {
  const paths = ["a", "b", "c", "d", "e"];
  await using site = serveSite(Object.fromEntries(paths.map((path) => [`/${path}`, answer(429)])));
  assert.deepEqual((await check(sourcesAt(site, paths))).map(({ verdict }) => verdict), paths.map(() => "failing"));
  assert.equal(site.requests.length, 2);
});

Deno.test("fixes nothing on a machine that is offline", async () => {
  const sources = [source("a"), source("b")];
  const checks = await check(sources);
  assert.deepEqual(checks.map(({ verdict }) => verdict), ["dead", "dead"]);
  assert.throws(() => fixSources(sources, checks), /No server answered/);
});

Deno.test("the commands take a file typed by hand to a checked one", async () => {
  await using site = serveSite({ "/ok": FEED });
  using folder = scratchFolder();
  const path = join(folder.path, "mine.json");
  const options = { cwd: folder.path, env: { FACTLOOM_ALLOW_NETWORKS: "127.0.0.0/8" } };
  const catalog = (...args) => ["catalog", ...args, "--catalog", path];
  writeFileSync(
    path,
    JSON.stringify({ sources: ["ok", "gone"].map((name) => ({ name, feedUrl: site.url(`/${name}`) })) }),
  );

  const { code, stdout } = await factloom(catalog("validate"), options);
  assert.ok(code === 1 && stdout.includes('source "#2", tier: is missing'), stdout);
  await factloomJson(catalog("normalize"), options);
  assert.deepEqual((await factloomJson(catalog("check", "--fix"), options)).fixed.deactivated, ["gone"]);

  const fixed = readFileSync(path, "utf8");
  assert.deepEqual(findProblems(JSON.parse(fixed)), []);
  await factloomJson(catalog("build"), options);
  assert.equal(readFileSync(path, "utf8"), fixed);
  assert.deepEqual((await factloomJson(catalog("list"), options)).sources.map(({ id }) => id), ["ok"]);
  assert.match(
    (await factloom(catalog("export", "--format", "csv"), options)).stdout,
    /^id,name,.*\ngone,.*false\nok,.*\n$/,
  );
});
