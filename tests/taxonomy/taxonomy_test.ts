import assert from "node:assert/strict";
import { createTaxonomy } from "../../shared/taxonomy/taxonomy.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE } from "../support/samples.ts";

const project = useProject();
const resolve = async (label, options, client = project.db) =>
  (await createTaxonomy(client).resolveTopicCategory(label, options))?.slug ?? null;
const addAlias = (slug, provider, topic) =>
  project.sql(
    `insert into topic_category_aliases (external_slug, provider, topic_category_id)
     select $1, $2, id from topic_categories where slug = $3`,
    slug,
    provider,
    topic,
  );
const misses = () =>
  project.sql("select external_slug, provider, story_id from unmapped_category_log order by logged_at");

async function aStory() {
  await project.push([BRIDGE]);
  await project.work();
  return (await project.column("select id from stories"))[0];
}

Deno.test("the 15 provider slugs resolve, for anyone", async () => {
  const table = {
    "business": "business",
    "entertainment": "entertainment",
    "general": "current-events",
    "health": "science",
    "technology": "technology",
    "nation": "current-events",
    "world": "current-events",
    "food": "food-beverage",
    "lifestyle": "culture",
    "politics": "governments",
    "tech": "technology",
    "travel": "travel",
    "breaking-news": "current-events",
    "sports": "sports",
    "science": "science",
  };
  for (const [slug, topic] of Object.entries(table)) assert.equal(await resolve(slug, {}, project.anon), topic, slug);
  assert.deepEqual(await misses(), []);
});

Deno.test("there are 31 active roots, with subcategories below them", async () => {
  const taxonomy = createTaxonomy(project.anon);
  const roots = (await taxonomy.getActiveTopicCategories({ maxDepth: 0 })).map(({ slug }) => slug);
  assert.equal(roots.length, 31);
  assert.ok(["finance", "records", "music"].every((slug) => roots.includes(slug)));
  assert.ok((await taxonomy.getActiveTopicCategories()).some(({ slug, depth }) => slug === "hip-hop" && depth === 1));
});

Deno.test("ignores case, spacing, accents and punctuation", async () => {
  for (const label of ["Food & Beverage", " FOOD_BEVERAGE ", "fóöd—bévérage!", "Ｆｏｏｄ"]) {
    assert.equal(await resolve(label), "food-beverage", label);
  }
  await addAlias("Борьба", null, "sports");
  assert.deepEqual([await resolve("БОРЬБА"), await resolve("Вязание")], ["sports", null]);
});

Deno.test("a path resolves to its deepest known part", async () => {
  const paths = {
    "music/hip-hop": "hip-hop",
    "music/hip-hop-sampling": "music",
    "Sport > News": "sports",
    "x/y": null,
  };
  for (const [path, topic] of Object.entries(paths)) assert.equal(await resolve(path), topic, path);
});

Deno.test("tries the slug, then the provider's alias, then the universal one", async () => {
  await addAlias("travel", "acme", "history");
  await addAlias("health", "acme", "medicine");
  assert.equal(await resolve("travel", { provider: "acme" }), "travel");
  assert.equal(await resolve("health", { provider: "ACME" }), "medicine");
  assert.equal(await resolve("health", { provider: "other" }), "science");
});

Deno.test("never gives an inactive category, nor one below an inactive root", async () => {
  await addAlias("fashion", null, "culture");
  await addAlias("couture", null, "fashion");
  await project.sql("update topic_categories set is_active = false where slug = 'fashion'");
  assert.deepEqual([await resolve("fashion"), await resolve("couture"), await resolve("beauty")], [
    "culture",
    null,
    null,
  ]);
  await project.sql("update topic_categories set is_active = true");
});

Deno.test("constraints keep the tree and the aliases coherent", async () => {
  const add = (slug, depth, parent) =>
    project.sql(
      `insert into topic_categories (slug, name, depth, parent_id)
       values ($1, 'x', $2, (select id from topic_categories where slug = $3))`,
      slug,
      depth,
      parent,
    );
  await assert.rejects(add("x", 0, "music"), /only_roots_have_no_parent/);
  await assert.rejects(add("x", 1, null), /only_roots_have_no_parent/);
  await assert.rejects(add("x", 2, "music"), /parent_is_one_level_up/);
  await assert.rejects(add("hiphop", 1, "art"), /slugs_differ_beyond_hyphens/);
  await assert.rejects(addAlias("tech", null, "art"), /one_alias_per_slug_and_provider/);
  await assert.rejects(addAlias("T.E.C.H.", null, "art"), /aliases_differ_beyond_spelling/);
});

Deno.test("a provider is sent only its own slugs, whatever aliases an operator adds", async () => {
  await addAlias("boating", "newsapi", "travel");
  assert.deepEqual(
    await createTaxonomy(project.anon).getProviderCategories("newsapi"),
    ["business", "entertainment", "general", "health", "science", "sports", "technology"],
  );
});

Deno.test("logs a miss with its provider and story", async () => {
  const storyId = await aStory();
  assert.equal(await resolve("nonexistent", { provider: "gnews", storyId }), null);
  assert.deepEqual(await misses(), [{ external_slug: "nonexistent", provider: "gnews", story_id: storyId }]);
});

Deno.test("a failure to log does not fail the call", async () => {
  await project.sql("alter table unmapped_category_log add constraint broken check (false)");
  assert.equal(await resolve("nonexistent"), null);
  await project.sql("alter table unmapped_category_log drop constraint broken");
});

Deno.test("the public can neither attach a story, flood the log, nor crowd out the pipeline", async () => {
  const storyId = await aStory();
  for (const client of [project.anon, await project.signedInClient()]) {
    await resolve("x".repeat(5000), { storyId }, client);
  }
  assert.deepEqual(await misses(), [{ external_slug: "x".repeat(200), provider: null, story_id: null }]);

  for (let index = 0; index < 110; index++) await resolve(`junk ${index}`, {}, project.anon);
  assert.equal((await misses()).length, 100);
  await resolve("junk 1", { storyId });
  assert.deepEqual((await misses()).at(-1), { external_slug: "junk 1", provider: null, story_id: storyId });
});

Deno.test("a story whose category does not resolve is kept, is logged once, and yields facts", async () => {
  await project.push([{ ...BRIDGE, categories: ["Zorbing", "Jane Doe"], provider: "acme" }]);
  await project.work();
  await project.push([{ ...BRIDGE, url: "https://two.example/a", categories: ["Zorbing"] }]);
  await project.work();

  const [story] = await project.sql("select id, topic_category_id from stories");
  assert.equal(story.topic_category_id, null);
  assert.deepEqual(await misses(), [{ external_slug: "Zorbing", provider: "acme", story_id: story.id }]);
  assert.equal((await project.rpc("store_status")).facts, 2);
});

Deno.test("lists more categories than the Data API's row cap", async () => {
  await project.sql(`insert into topic_categories (slug, name, depth, parent_id)
    select 'many-' || n, 'x', 1, id from topic_categories, generate_series(1, 1001) n where slug = 'art'`);
  const all = await createTaxonomy(project.anon).getActiveTopicCategories();
  assert.equal(all.filter(({ slug }) => slug.startsWith("many-")).length, 1001);
});
