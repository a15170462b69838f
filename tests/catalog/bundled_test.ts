import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { bundledCatalog } from "../../shared/catalog/bundled.ts";
import { catalogSchema } from "../../shared/catalog/catalog.ts";
import { normalizeCatalog } from "../../shared/catalog/normalize.ts";
import { findProblems } from "../../shared/catalog/validate.ts";
import { linkKey } from "../../shared/text/links.ts";
import { ROOT } from "../support/stores.ts";

const { sources } = bundledCatalog;
const distinct = (values) => new Set(values).size;
const idsOf = (isWrong) => sources.filter(isWrong).map(({ id }) => id);

Deno.test("the bundled catalog is valid, and in normal form", () => {
  assert.deepEqual(findProblems(bundledCatalog), []);
  assert.deepEqual(normalizeCatalog(bundledCatalog).changed, []);
});

Deno.test("it has 1,400 active sources from 100 countries, and polls the 13 defaults", () => {
  const active = sources.filter(({ active }) => active);
  assert.ok(active.length >= 1400 && distinct(active.map(({ region }) => region)) >= 100);
  assert.equal(
    idsOf(({ ingestEnabled }) => ingestEnabled).join(" "),
    "aljazeera-all bbc-business bbc-world cnbc-world dw-all ft-home guardian-business guardian-world " +
      "ie-silicon-republic npr-world nytimes-business nytimes-technology nytimes-world",
  );
  assert.deepEqual(idsOf(({ ingestEnabled, active }) => ingestEnabled && !active), []);
});

Deno.test("each source has a real country and language, a category, and a name of its own", () => {
  const [regions, languages] = ["region", "language"].map((type) =>
    new Intl.DisplayNames("en", { type, fallback: "none" })
  );
  assert.deepEqual(idsOf((source) => !regions.of(source.region) || !languages.of(source.language)), []);
  assert.deepEqual(idsOf(({ categories }) => categories.length === 0), []);
  assert.deepEqual(idsOf(({ name }) => /\b(?:rss|feed|latest|www|https?)\b|[|<]|&\S+;|.{50}/i.test(name)), []);
  assert.deepEqual(idsOf(({ siteUrl }) => /\/\/(?:feeds?|rss\w*|api|data)\./.test(siteUrl)), []);
  assert.equal(distinct(sources.map(({ region, name }) => `${region} ${name}`)), sources.length);
});

Deno.test("no feed is listed twice under two spellings, and none carries a key", () => {
  assert.equal(distinct(sources.map(({ feedUrl }) => linkKey(feedUrl).toLowerCase())), sources.length);
  assert.deepEqual(
    idsOf(({ feedUrl }) => /[?&][\w-]*(?:key|token|secret|auth|sig|pass)=|\/\/[^/]*@/i.test(feedUrl)),
    [],
  );
});

Deno.test("catalog.schema.json is what the schema generates", () => {
  const path = join(ROOT, "news-sources/catalog.schema.json");
  const generated = z.toJSONSchema(catalogSchema, { io: "input" });
  if (Deno.args.includes("--update")) writeFileSync(path, `${JSON.stringify(generated, null, 2)}\n`);
  assert.deepEqual(JSON.parse(readFileSync(path, "utf8")), JSON.parse(JSON.stringify(generated)));
});
