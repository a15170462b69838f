import assert from "node:assert/strict";
import { approveFacts, retractFacts, reviewFacts } from "../../shared/facts/review.ts";
import { listFacts } from "../../shared/reading/facts.ts";
import { useProject } from "../support/project.ts";
import { HALVES, hoursAgo } from "../support/samples.ts";

const project = useProject();
const NOON = hoursAgo(6);
const report = (publisher, summary, publishedAt = NOON, title = "Fire guts Mossgate paper mill") => ({
  url: `https://${publisher}.example/${encodeURIComponent(title)}/${summary.length}`,
  title,
  summary,
  publishedAt,
});
const statements = async (status) =>
  (await reviewFacts(project.db, status)).facts.map(({ statement }) => statement).sort();

const TWELVE = "The fire at the Mossgate mill killed 12 people.";
const FORTY = "Officials said 40 people died in the Mossgate fire.";

/** Puts each pair in a story of its own, and gives what became of its two facts. */
async function outcomesOf(pairs) {
  const titles = pairs.map((_, index) =>
    ["a", "b", "c"].map((end) => `Zq${"bcdfghjklmnpqrstvw"[index]}${end}`).join(" ")
  );
  await project.push(
    pairs.flatMap((pair, index) => pair.map((text, side) => report(`p${side}`, text, NOON, titles[index]))),
  );
  await project.sql("delete from private.unplaced_articles");
  await project.stack.database.runScript(`
    insert into story_articles (article_id, story_id, tier, published_at) select id, md5(title)::uuid, 'tier3', published_at from articles;
    select private.articles_changed(array(select id from articles));`);
  await project.work();
  return project.column(`select string_agg(status, ' ') from fact_records join stories on stories.id = story_id
    group by title order by title`);
}

Deno.test("different figures for one thing are in dispute", async () => {
  const pairs = [
    [TWELVE, FORTY],
    ["The new Mossgate mill cost $5 million to build.", "The new Mossgate mill cost $9m to build, officials said."],
    ["The Mossgate mill employed 212 people last winter.", "Last winter the Mossgate mill employed 221 people."],
    ["The Mossgate blast injured nine people at dawn.", "More than 20 people were injured in the Mossgate blast."],
  ];
  assert.deepEqual(await outcomesOf(pairs), pairs.map(() => "disputed disputed"));
});

Deno.test("a rounding, a bound, a part, another place, time or unit is no dispute", async () => {
  const pairs = [
    ["The new Mossgate mill cost $5.2 million to build.", "The new Mossgate mill cost $5 million to build."],
    ["The Mossgate mill employed 1,187 people last winter.", "The Mossgate mill employed 1,200 people last winter."],
    ["The fire at the Mossgate mill killed at least 12 people.", FORTY],
    ["The fire at the Mossgate mill killed 12 children.", FORTY],
    ["The fire at the Mossgate mill injured 12 people.", FORTY],
    ["The fire killed 12 people in Quillon overnight.", FORTY],
    ["A fire in Mossgate killed 12 people in 1998.", FORTY],
    ["Police said another 12 people died in the Mossgate fire.", FORTY],
    ["The new Mossgate mill cost £5 million to build.", "The new Mossgate mill cost $7 million to build."],
    ["Unemployment in Mossgate town rose by 2 percent.", "Unemployment in Mossgate town rose to 9 percent."],
    ["The Mossgate mill made 300 tonnes in 2025.", "The Mossgate mill made 450 tonnes in 2026."],
  ];
  assert.deepEqual(await outcomesOf(pairs), pairs.map(() => "validated validated"));
});

Deno.test("neither side is public, each names the other, and a correction ends the dispute", async () => {
  const wrong = report("two", FORTY);
  await project.publish([report("one", TWELVE), wrong]);
  assert.deepEqual((await listFacts(project.anon)).facts, []);
  const { facts } = await reviewFacts(project.db, "disputed");
  assert.deepEqual(facts.map(({ conflictsWith }) => conflictsWith[0].id).reverse(), facts.map(({ id }) => id));

  await project.push([{ ...wrong, summary: FORTY.replace("40", "12") }]);
  assert.deepEqual(await statements("validated"), [TWELVE]);
});

Deno.test("an editor ends a dispute by retracting one side or approving the other", async () => {
  await project.publish([report("one", TWELVE), report("two", FORTY)]);
  const idOf = (statement) => project.column("select id from fact_records where statement = $1", statement);

  await retractFacts(project.db, await idOf(FORTY));
  assert.deepEqual(await statements("validated"), [TWELVE]);
  await approveFacts(project.db, await idOf(FORTY));
  await project.publish([report("three", TWELVE)]);
  assert.deepEqual([await statements("validated"), await statements("disputed")], [[FORTY], [TWELVE]]);
});

Deno.test("a toll that a later report puts higher has risen, and one that it puts lower is disputed", async () => {
  await project.publish([report("one", TWELVE), report("two", FORTY, hoursAgo(3))]);
  assert.deepEqual([await statements("validated"), await statements("withdrawn")], [[FORTY], [TWELVE]]);

  const lower = "The fire at the Mossgate mill killed 25 people.";
  await project.publish([report("three", lower, hoursAgo(1))]);
  assert.deepEqual([await statements("disputed"), await statements("withdrawn")], [[FORTY, lower], [TWELVE]]);
});

Deno.test("one publisher does not dispute itself", async () => {
  await project.publish([report("one", TWELVE), report("one", FORTY)]);
  assert.deepEqual(await statements("validated"), [FORTY, TWELVE]);
});

Deno.test("figures that differ across two stories are in dispute once those are merged", async () => {
  const withCost = (article, cost) => ({
    ...article,
    summary: `${article.summary.split(". ")[0]}. The flood damage was put at $${cost} million in all.`,
  });
  await project.publish([withCost(HALVES.first, 3)]);
  await project.publish([withCost(HALVES.second, 8)]);
  assert.deepEqual(await statements("disputed"), []);
  await project.publish(HALVES.links);
  assert.equal((await statements("disputed")).length, 2);
});
