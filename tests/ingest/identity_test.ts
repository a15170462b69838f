import assert from "node:assert/strict";
import { pushArticles } from "../../shared/ingest/push.ts";
import { serveSite } from "../support/network.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE, rss, source } from "../support/samples.ts";

const project = useProject();
const titles = () => project.column("select title from articles order by title");
const item = (path, title, more) => ({ link: `https://news.example${path}`, title, ...more });

/** Polls one feed once for each list of items, and gives the last report. */
async function pollInTurn(...versions) {
  await using site = serveSite();
  await project.sync(source("a", { feedUrl: site.url("/feed") }));
  let report;
  for (const items of versions) {
    site.pages["/feed"] = rss(items);
    report = await project.ingest();
    assert.equal(report.items, report.stored + report.updated + report.duplicate + report.erased + report.skipped);
  }
  return report;
}

Deno.test("keeps both items when a feed repeats a GUID, at once or later", async () => {
  await pollInTurn([item("/a", "A", { guid: "1" }), item("/b", "B", { guid: "1" })], [item("/c", "C", { guid: "2" })], [
    item("/d", "D", { guid: "2" }),
  ]);
  assert.deepEqual(await titles(), ["A", "B", "C", "D"]);
});

Deno.test("updates an article whose title was edited", async () => {
  const report = await pollInTurn([item("/a", "Two hurt")], [item("/a", "Three hurt")]);
  assert.deepEqual([report.updated, await titles()], [1, ["Three hurt"]]);
});

Deno.test("follows an article whose link or GUID changed", async () => {
  await pollInTurn(
    [item("/a", "A", { guid: "1", description: "Text" }), item("/b", "B", { guid: "2" })],
    [item("/moved", "A", { guid: "1", description: "Text" }), item("/b", "B", { guid: "changed" })],
  );
  assert.deepEqual(await project.column("select url from articles order by title"), [
    "https://news.example/moved",
    "https://news.example/b",
  ]);
});

Deno.test("keeps items that come to share a link, and doubles none", async () => {
  await pollInTurn([item("/live", "A")], [item("/live", "B"), item("/live", "A")], [item("/live", "B")]);
  assert.deepEqual(await titles(), ["A", "B"]);
});

Deno.test("keeps items that have no link, or only the home page", async () => {
  await pollInTurn([{ title: "A" }, item("/", "B")], [{ title: "C" }, item("/", "D")], [{ title: "A" }]);
  assert.deepEqual(await titles(), ["A", "B", "C", "D"]);
});

Deno.test("one article in two feeds is one article, known to be in both, which only the first may edit", async () => {
  await using site = serveSite({ "/a": rss([item("/x", "First")]), "/b": rss([]) });
  await project.sync(source("a", { feedUrl: site.url("/a") }), source("b", { feedUrl: site.url("/b") }));
  await project.ingest();
  site.pages["/b"] = rss([item("/x/?utm_source=b", "Second")]);

  assert.equal((await project.ingest()).duplicate, 1);
  assert.deepEqual(await titles(), ["First"]);
  assert.equal((await project.sql("table article_sources")).length, 2);
});

Deno.test("a column that repeats its GUID and headline is a new article each day", async () => {
  const day = (path, pubDate) => [item(path, "Morning briefing", { guid: "1", description: "The news.", pubDate })];
  await pollInTurn(day("/mon", "2026-12-28"), day("/tue", "2026-12-29"));
  assert.equal((await titles()).length, 2);
});

Deno.test("an article that has moved is not stored again under its new link", async () => {
  await pollInTurn(...["/old", "/new"].map((path) => [item(path, "X", { guid: "1", description: "Text" })]));
  await project.push([{ url: "https://news.example/new", title: "X" }]);
  assert.deepEqual(await project.column("select url from articles"), ["https://news.example/new"]);
});

Deno.test("an article in two feeds stays one when its link changes in both", async () => {
  await using site = serveSite();
  await project.sync(source("a", { feedUrl: site.url("/a") }), source("b", { feedUrl: site.url("/b") }));
  for (const path of ["/x", "/moved"]) {
    site.pages["/a"] = site.pages["/b"] = rss([item(path, "X", { guid: "1", description: "Text" })]);
    await project.ingest();
  }
  assert.deepEqual(await project.column("select url from articles"), ["https://news.example/moved"]);
});

Deno.test("one article in two feeds of the same batch is stored once", async () => {
  await using site = serveSite({ "/a": rss([item("/x", "X")]), "/b": rss([item("/x", "X")]) });
  await project.sync(source("a", { feedUrl: site.url("/a") }), source("b", { feedUrl: site.url("/b") }));
  const { stored, duplicate } = await project.ingest();
  assert.deepEqual([stored, duplicate, (await project.sql("table article_sources")).length], [1, 1, 2]);
});

Deno.test("a deleted article does not come back", async () => {
  await project.push([BRIDGE]);
  await project.db.from("articles").delete().eq("url", BRIDGE.url);
  assert.deepEqual([await project.push([BRIDGE]), await titles()], [["erased"], []]);
});

Deno.test("an article is never dated later than it was first seen", async () => {
  await project.push([{ ...BRIDGE, publishedAt: "2999-01-01" }]);
  assert.deepEqual(await project.column("select published_at = first_seen_at from articles"), [true]);
});

Deno.test("the publisher is the registrable domain, unless it is overridden or given", async () => {
  await project.push([
    { title: "1", url: "https://www.bbc.co.uk/a" },
    { title: "2", url: "https://news.paper.com.au/a" },
    { title: "3", url: "https://someone.blogspot.com/a" },
    { title: "4", url: "https://x.example/a", publisher: "The X" },
  ]);
  assert.deepEqual(await project.column("select publisher from articles order by title"), [
    "bbc.com",
    "paper.com.au",
    "someone.blogspot.com",
    "The X",
  ]);
});

Deno.test("a push has a result for each item, and a bad one costs only itself", async () => {
  await project.push([]);
  const results = await pushArticles(project.db, "wire", [
    { ...BRIDGE, title: "Draft" },
    { url: "javascript:alert(1)", title: "x" },
    { url: "https://x.example/a", title: "x", publishedAt: "01/02/2027" },
    { url: "https://x.example/b" },
    { ...BRIDGE, title: "NUL\0 and half an emoji \ud83d", summary: null },
  ]);
  assert.deepEqual(results.map(({ outcome, reason }) => reason?.split(":")[0] ?? outcome), [
    "duplicate",
    "url",
    "publishedAt",
    "title",
    "stored",
  ]);
  assert.deepEqual(await titles(), ["NUL and half an emoji \ufffd"]);
});
