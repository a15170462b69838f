import assert from "node:assert/strict";
import fc from "fast-check";
import { addFeeds } from "../../shared/catalog/add-feeds.ts";
import { bundledCatalog } from "../../shared/catalog/bundled.ts";
import { LIST_WRITERS, readFeedList } from "../../shared/catalog/feed-lists.ts";
import { bytesOf, catalogOf, PROPERTY_RUNS, source } from "../support/samples.ts";

const imported = (text, existing = []) => addFeeds(existing, readFeedList(bytesOf(text)), false);
const again = (format, sources) => imported(LIST_WRITERS[format](sources)).sources;

Deno.test("the bundled catalog comes back whole from CSV, and with what OPML can hold from OPML", () => {
  const { sources } = bundledCatalog;
  assert.deepEqual(again("csv", sources), sources);

  const held = (sources) =>
    new Map(
      sources.map((
        { feedUrl, name, siteUrl, language, categories },
      ) => [feedUrl, [name, siteUrl, language, categories]]),
    );
  assert.deepEqual(held(again("opml", sources)), held(sources));
});

Deno.test("a name stays text, whatever is in it", () => {
  const names = fc.string({ unit: fc.constantFrom(...`ab é=+-@",;&<>\t`), maxLength: 12 }).filter((name) =>
    name.trim()
  );
  fc.assert(
    fc.property(names, (name) => {
      const { sources } = catalogOf(source("a", { name: `${name}!` }));
      assert.doesNotMatch(LIST_WRITERS.csv(sources), /^a,"?[=+\-@]/m);
      assert.deepEqual(again("csv", sources), sources);
      assert.equal(again("opml", sources)[0].name, sources[0].name);
    }),
    PROPERTY_RUNS,
  );
});

Deno.test("reads a spreadsheet's own headings, under a title, and accounts for every row", () => {
  const { sources, skipped } = imported([
    "Our sources;;;;;",
    "Title;Website;RSS URL;Topics;Tier;Language;Notes",
    'Café;a.example/news;https://a.example/feed;"Food, Wine";2;French;ask Ann',
    ";;;;;",
    "No feed;https://b.example/;;;;;",
    "Odd;;https://c.example/feed;;gold;;",
    "Shifted;by;a;https://d.example/feed;;;;delimiter",
    ";;https://e.example/feed;;;;",
  ].join("\r\n"));

  assert.deepEqual(
    sources.map(({ id, siteUrl, categories, tier, language }) => [id, siteUrl, categories, tier, language]),
    [
      ["cafe", "https://a.example/news", ["food", "wine"], "tier2", "fr"],
      ["e-example", "https://e.example/", [], "tier3", "en"],
    ],
  );
  assert.deepEqual(skipped.map(({ name }) => name).sort(), ["No feed", "Odd", "Shifted"]);
});

Deno.test("a CSV cell changes a known feed, but no id moves to another feed", () => {
  const { sources, changed, added } = imported(
    "id,url,tier,active\nrenamed,https://a.example/feed,wire,\na,https://b.example/feed,,NO",
    [source("a")],
  );
  assert.deepEqual([changed, added], [["a"], ["b-example"]]);
  assert.deepEqual([sources[0], sources[1].active], [source("a", { tier: "wire" }), false]);
});

Deno.test("refuses a table with no feed column", () => {
  assert.throws(() => imported("name,age\nAnn,3"), /no column headed feedUrl/);
});

Deno.test("takes the column that holds the feeds, whatever else is headed like it", () => {
  const tables = [
    "Name,URL,RSS link\nA,https://a.example/,https://a.example/feed",
    "Outlet,Link,Atom/RSS\nA,https://a.example/,https://a.example/feed",
    "Feed,URL\nA,https://a.example/feed",
    "RSS\nName,Feed URL\nA,https://a.example/feed",
    "Feed,\nAs of May,\nURL,Title\nhttps://a.example/feed,A",
    "From,https://list.example/\nName,URL\nA,https://a.example/feed",
  ];
  for (const table of tables) {
    const { sources, skipped } = imported(table);
    assert.deepEqual([sources.map(({ name, feedUrl }) => [name, feedUrl]), skipped], [
      [["A", "https://a.example/feed"]],
      [],
    ], table);
  }
});

Deno.test("reads countries and languages by their names", () => {
  const typed = [
    "France,French",
    "uk,en_gb",
    "USA,eng",
    "cote d'ivoire,Deutsch",
    "Germany,Portuguese (Brazil)",
    "Global,",
  ];
  const rows = typed.map((cells, index) => `https://a.example/${index},${cells}`);
  const { sources } = imported(["URL,Country,Language", ...rows].join("\n"));
  assert.deepEqual(sources.map(({ region, language }) => `${region} ${language}`), [
    "FR fr",
    "GB en-GB",
    "US en",
    "CI de",
    "DE pt-BR",
    "global en",
  ]);
});

Deno.test("reads OPML files that were joined, and says so when one is cut off", () => {
  const start = (name) => `<opml><body><outline text="${name}" xmlUrl="https://${name}.example/"/>`;
  const { added, skipped } = imported(
    `${start("a")}</body></opml>\n${start("b")}<outline text="c" xmlUrl="https://c.ex`,
  );
  assert.deepEqual([added, skipped.map(({ name }) => name)], [["a", "b"], ["The end of the file"]]);
});
