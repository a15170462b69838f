import assert from "node:assert/strict";
import bundled from "../../news-sources/catalog.v1.json" with { type: "json" };
import { parseCatalog } from "../../shared/catalog/catalog.ts";
import { catalogOf, source } from "../support/samples.ts";

Deno.test("the bundled catalog passes its own checks and polls the 13 default sources", () => {
  const polled = parseCatalog(bundled).sources.filter(({ active, ingestEnabled }) => active && ingestEnabled);
  assert.equal(polled.length, 13);
});

Deno.test("the version depends on the sources, but not on their order or spacing", () => {
  const { catalogVersion, catalogChecksum } = catalogOf(source("a"), source("b"));
  assert.equal(catalogVersion, `v1-${catalogChecksum.slice(0, 16)}`);
  assert.equal(catalogOf(source("b", { name: " b " }), source("a")).catalogVersion, catalogVersion);
  assert.notEqual(catalogOf(source("a"), source("b", { active: false })).catalogVersion, catalogVersion);
});

Deno.test("refuses a catalog whose count, checksum or version is wrong", () => {
  const catalog = catalogOf(source("a"));
  assert.throws(() => parseCatalog({ ...catalog, sourceCount: 2 }), /sourceCount mismatch/);
  assert.throws(() => parseCatalog({ ...catalog, catalogVersion: "v1-0" }), /catalogVersion mismatch/);
  assert.throws(() => parseCatalog({ ...catalog, sources: [source("b")] }), /catalogChecksum mismatch/);
});

Deno.test("names the source and field of every problem", () => {
  const sources = [source("a", { tier: "gold" }), source("b", { feedUrl: "file:///etc/hosts" })];
  assert.throws(() => parseCatalog({ ...catalogOf(), sources }), /source "a", tier[^]*source "b", feedUrl/);
  const twins = [source("a"), source("b", { feedUrl: "https://A.example/feed" })];
  assert.throws(() => parseCatalog({ ...catalogOf(), sources: twins }), /"a" and "b" have the same feedUrl/);
});
