import assert from "node:assert/strict";
import { addFeeds } from "../../shared/catalog/add-feeds.ts";
import { readOpml } from "../../shared/files/opml.ts";
import { source } from "../support/samples.ts";

const opml = (body) =>
  `<?xml version="1.0"?><opml version="2.0"><head><title>x</title></head><body>${body}</body></opml>`;
const imported = (body, existing = [], enable = false) => addFeeds(existing, readOpml(opml(body)), enable);

Deno.test("takes categories from folders and from the attribute, and lists what is not a feed", () => {
  const { sources, skipped } = imported(`
    <outline text="Science"><outline title="Space">
      <outline text="Q&A &amp; more&nbsp;news" xmlurl="https://a.example/feed?x=1&y=2" category="/Tech/AI,Weekly"/>
    </outline></outline>
    <outline xmlUrl="feed://b.example/rss" language="fr-CA"/>
    <outline text="A bookmark" type="link" url="https://c.example/"/>
    <outline text="Odd" xmlUrl="ftp://d.example/feed"/>`);

  assert.deepEqual(
    sources.map(({ id, name, feedUrl, categories, language }) => [id, name, feedUrl, categories, language]),
    [
      ["q-a-more-news", "Q&A & more news", "https://a.example/feed?x=1&y=2", [
        "science",
        "space",
        "tech",
        "ai",
        "weekly",
      ], "en"],
      ["b-example", "b.example", "http://b.example/rss", [], "fr"],
    ],
  );
  assert.deepEqual(skipped.map(({ name }) => name), ["A bookmark", "Odd"]);
});

Deno.test("keeps a feed whose description holds raw HTML and quotes", () => {
  const { sources } = imported(`
    <outline text="One" description="By <a href="https://x.example/">"X"</a>." xmlUrl="https://a.example/feed" />
    <outline text="Two" xmlUrl="https://b.example/feed" description="Last" />
    <outline text="Three" xmlUrl="https://c.example/feed"/>`);
  assert.deepEqual(sources.map(({ id }) => id), ["one", "two", "three"]);
});

Deno.test("gives feeds with one name distinct ids, and one feed in two folders both categories", () => {
  const { sources } = imported(`
    <outline text="Art"><outline text="News" xmlUrl="https://a.example/feed"/></outline>
    <outline text="Film"><outline text="News" xmlUrl="https://a.example/feed"/>
      <outline text="News" xmlUrl="https://b.example/feed"/></outline>`);
  assert.deepEqual(sources.map(({ categories }) => categories), [["art", "film"], ["film"]]);
  assert.notEqual(sources[0].id, sources[1].id);
});

Deno.test("a feed that is already listed keeps its id and tier, and is switched on only when asked", () => {
  const existing = [source("mine", { tier: "wire", ingestEnabled: false })];
  const outline = `<outline text="Other name" xmlUrl="https://mine.example/feed"/>`;
  assert.deepEqual(imported(outline, existing).sources, existing);
  assert.deepEqual(imported(outline, existing, true).sources, [{ ...existing[0], ingestEnabled: true }]);
});

Deno.test("refuses what is not OPML", () => {
  assert.throws(() => readOpml("<html><body>Sign in</body></html>"), /not OPML/);
});
