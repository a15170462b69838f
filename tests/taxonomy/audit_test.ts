import assert from "node:assert/strict";
import { aliasSql } from "../../cli/alias-sql.ts";
import { dataOf } from "../../shared/platform/database.ts";
import { changeSetting } from "../../shared/platform/settings.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE, COMET } from "../support/samples.ts";

const project = useProject();
const audit = () => dataOf(project.db.from("unmapped_categories").select());
const topicsOf = (table) =>
  project.column(
    `select distinct slug from ${table} left join topic_categories topic on topic.id = topic_category_id order by 1`,
  );
const allTopics = async () => [await topicsOf("articles"), await topicsOf("stories"), await topicsOf("fact_records")];

Deno.test("the audit groups spellings, puts the most frequent first, and gives an example and a suggestion", async () => {
  await project.publish([
    { ...BRIDGE, categories: ["John Roe", "Beach Tennis"] },
    { ...COMET, categories: ["beach-tennis"] },
    { url: "https://c.example/", title: "Sand courts open", categories: ["Ann Poe", "Beach Tennis"] },
    { url: "https://a.example/", title: "Quiet day", categories: ["Zzz"], provider: "gnews" },
    { url: "https://b.example/", title: "Cup final", categories: ["Jane Doe", "Sport"] },
  ]);
  const [first, second, ...rest] = await audit();
  assert.deepEqual([first.misses, first.suggested_topic, rest], [3, "tennis", []]);
  assert.ok([BRIDGE.title, COMET.title, "Sand courts open"].includes(first.example_headline) && first.last_logged_at);
  assert.deepEqual([second.external_slug, second.provider, second.suggested_topic], ["Zzz", "gnews", null]);
});

Deno.test("an alias, by RPC or by plain INSERT, re-files what had missed and clears the audit", async () => {
  await project.publish([{ ...BRIDGE, categories: ["Jane Doe", "Crossings"] }, { ...COMET, categories: ["Skywatch"] }]);
  await project.rpc("add_topic_alias", { label: "crossings", topic: "transport" });
  assert.deepEqual(await allTopics(), Array(3).fill(["transport", null]));

  await project.sql(
    "insert into topic_category_aliases (external_slug, topic_category_id) select 'sky watch', id from topic_categories where slug = 'space'",
  );
  assert.deepEqual([await allTopics(), await audit()], [Array(3).fill(["space", "transport"]), []]);
});

Deno.test("a provider's alias mends only that provider's misses", async () => {
  await project.publish([{ ...BRIDGE, categories: ["misc7"], provider: "gnews" }, { ...COMET, categories: ["misc7"] }]);
  await project.rpc("add_topic_alias", { label: "misc7", topic: "transport", provider: "gnews" });
  assert.deepEqual([await topicsOf("stories"), (await audit()).map(({ provider }) => provider)], [["transport", null], [
    null,
  ]]);
});

Deno.test("an alias that could never apply is refused", async () => {
  await assert.rejects(project.rpc("add_topic_alias", { label: "x", topic: "nowhere" }), /no active topic/);
  await assert.rejects(
    project.rpc("add_topic_alias", { label: "Tennis", topic: "travel" }),
    /name of the topic tennis/,
  );
  await assert.rejects(project.rpc("add_topic_alias", { label: "--", topic: "travel" }), /letter or digit/);
});

Deno.test("the printed SQL mends each miss, whatever its label holds", async () => {
  const labels = [
    "Rock 'n' Jazz",
    "x'); drop table stories; -- golf",
    "a\\' chess",
    "two\nlines\u202e opera cricket",
    "nothing\nselect 1/0;",
  ];
  for (const slug of labels) await project.rpc("resolve_topic_category", { slug });
  await project.stack.database.runScript((await audit()).map(aliasSql).join("\n"));
  assert.deepEqual((await audit()).map(({ external_slug }) => external_slug), labels.slice(-1));
});

Deno.test("real section names and the IPTC top level resolve", async () => {
  for (
    const [slug, topic] of Object.entries({
      "FOOD & DRINK": "food-beverage",
      "Crime and Justice": "crime-justice",
      "Sci/Tech": "technology",
      "U.S. NEWS": "current-events",
      "Économie": "economy",
      "conflict, war and peace": "conflict",
      "http://cv.iptc.org/newscodes/mediatopic/17000000": "weather",
    })
  ) assert.equal((await project.rpc("resolve_topic_category", { slug }))[0]?.slug, topic, slug);
});

Deno.test("with routing on, a fact goes to the subcategory that it names, and otherwise stays at the root", async () => {
  const article = (n, title) => ({
    url: `https://a.example/${n}`,
    title,
    categories: ["sports"],
    summary: n === 1
      ? "Ada Vale won the Quillon Tennis Open."
      : "Bo Tern won the American Football Cup. The Jazz Band played for 3 hours.",
  });
  await project.publish([article(1, "Vale wins")]);
  assert.deepEqual(await topicsOf("fact_records"), ["sports"]);

  await changeSetting(project.db, "route_facts_to_subcategories", "on");
  await project.publish([article(2, "Tern lifts cup")]);
  assert.deepEqual([await topicsOf("fact_records"), await topicsOf("stories")], [["american-football", "sports"], [
    "sports",
  ]]);
});
