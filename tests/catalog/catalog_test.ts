import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import fc from "fast-check";
import { normalizeCatalog } from "../../shared/catalog/normalize.ts";
import { byTierAndName, countCategories, selectSources } from "../../shared/catalog/select-sources.ts";
import { findProblems, parseCatalog } from "../../shared/catalog/validate.ts";
import { catalogOf, PROPERTY_RUNS, source } from "../support/samples.ts";

const places = (document) => findProblems(document).map(({ source, field }) => `${source} ${field}`);

Deno.test("the version depends on the sources, but not on their order or spacing", () => {
  const { catalogVersion, catalogChecksum } = catalogOf(source("a"), source("b"));
  assert.equal(catalogChecksum, createHash("sha256").update(JSON.stringify([source("a"), source("b")])).digest("hex"));
  assert.equal(catalogVersion, `v1-${catalogChecksum.slice(0, 16)}`);
  assert.equal(catalogOf(source("b", { name: " b " }), source("a")).catalogVersion, catalogVersion);
  assert.notEqual(catalogOf(source("a"), source("b", { active: false })).catalogVersion, catalogVersion);
});

Deno.test("refuses a catalog whose count, checksum or version is wrong", () => {
  const catalog = catalogOf(source("a"));
  assert.deepEqual(places({ ...catalog, sourceCount: 2 }), ["null sourceCount"]);
  assert.deepEqual(places({ ...catalog, catalogVersion: "v1-0" }), ["null catalogVersion"]);
  assert.throws(() => parseCatalog({ ...catalog, sources: [source("b")] }), /catalogChecksum: mismatch.*catalog build/);
});

Deno.test("gives every problem at once, each with its source and field", () => {
  const sources = [
    source("a", { tier: "gold", name: undefined }),
    source("b", { feedUrl: "ftp://b.example/feed", colour: "red" }),
    source("c", { feedUrl: "https://A.example/feed" }),
    source("a", { feedUrl: "https://other.example/feed" }),
    null,
  ];
  assert.deepEqual(places({ ...catalogOf(), generatedAt: "today", sources }), [
    "null generatedAt",
    "a name",
    "a tier",
    "b feedUrl",
    "b null",
    "#5 null",
    "a id",
    "c feedUrl",
    "null sourceCount",
  ]);
});

Deno.test("any JSON at all gets a list of problems, not a crash", () => {
  const documents = fc.oneof(fc.jsonValue(), fc.record({ sources: fc.array(fc.jsonValue(), { minLength: 1 }) }));
  fc.assert(
    fc.property(documents, (document) => {
      assert.notDeepEqual(findProblems(document), []);
      assert.throws(() => normalizeCatalog(document), { code: "bad_catalog" });
    }),
    PROPERTY_RUNS,
  );
});

Deno.test("normalize respells what was typed, fills in the rest, and then has nothing more to do", () => {
  const typed = {
    name: " Le  Café ",
    feedUrl: "feed://Cafe.example/rss",
    tier: "Tier 1",
    region: "fr",
    language: "FR_ca",
    categories: "Food; Wine,food",
    ingestEnabled: "yes",
  };
  const { sources, changed } = normalizeCatalog({ sources: [typed, source("le-cafe")] });

  assert.deepEqual(changed, [sources[0].id]);
  assert.match(sources[0].id, /^le-cafe-\w{8}$/);
  assert.deepEqual(
    sources[0],
    source(sources[0].id, {
      name: "Le Café",
      siteUrl: "http://cafe.example/",
      feedUrl: "http://cafe.example/rss",
      tier: "tier1",
      region: "FR",
      language: "fr-CA",
      categories: ["food", "wine"],
    }),
  );
  assert.deepEqual(normalizeCatalog({ sources }), { sources, changed: [] });
});

Deno.test("normalize does not guess", () => {
  const sources = [source("a", { tier: "gold", active: "maybe", feedURL: "https://b.example/" })];
  assert.throws(() => normalizeCatalog({ sources }), /"a", tier[^]*"a", active[^]*feedURL/);
});

Deno.test("selects, orders and counts sources", () => {
  const sources = [
    source("zed", { tier: "wire", categories: ["sports", "tennis"], language: "pt-BR", region: "BR" }),
    source("eco", { name: "Écho", categories: ["sports"], ingestEnabled: false }),
    source("far", { name: "Far", categories: ["tennis"], active: false }),
  ];
  const ids = (filter) => byTierAndName(selectSources(sources, filter)).map(({ id }) => id).join();

  assert.deepEqual(
    [{}, { includeInactive: true }, { ingestEnabledOnly: true }, { language: "pt" }, { language: "p" }].map(ids),
    ["zed,eco", "zed,eco,far", "zed", "zed", ""],
  );
  assert.deepEqual(
    [{ region: "br" }, { category: "Tennis" }, { search: "echo" }, { tier: "tier3" }, { type: "wire" }].map(ids),
    ["zed", "zed", "eco", "eco", ""],
  );
  assert.deepEqual(countCategories(sources), {
    verticals: [{ name: "sports", count: 2 }, { name: "tennis", count: 1 }],
    categories: [{ name: "sports", count: 2 }, { name: "tennis", count: 2 }],
  });
});
