import assert from "node:assert/strict";
import { changeSetting } from "../../shared/platform/settings.ts";
import { createReader } from "../../shared/reading/reader.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE, COMET, hoursAgo } from "../support/samples.ts";

const project = useProject();
const reader = () => createReader(project.anon);
const listed = async (filter) => (await reader().listStories(filter)).stories.map(({ title }) => title).sort();
const found = async (query, filter) =>
  (await reader().searchArticles(query, filter)).articles.map(({ title }) => title);

Deno.test("lists by topic with its subcategories, by language, by source and by time", async () => {
  const german = { url: "https://de.example/a", title: "Zug fällt aus", language: "de" };
  await project.push([{ ...BRIDGE, categories: ["railways"], publishedAt: hoursAgo(60) }], { source: "local" });
  await project.publish([{ ...COMET, categories: ["space"] }, german]);

  assert.deepEqual(await listed({ topic: "Transport" }), [BRIDGE.title]);
  assert.deepEqual(await listed({ language: "de-AT" }), [german.title]);
  assert.deepEqual(await listed({ source: "local" }), [BRIDGE.title]);
  assert.deepEqual(await listed({ source: "unknown" }), []);
  assert.deepEqual(await listed({ since: hoursAgo(10), language: "en" }), [COMET.title]);
  assert.deepEqual(await listed({ until: hoursAgo(10) }), [BRIDGE.title]);
  await assert.rejects(listed({ topic: "zorbing" }), /no topic "zorbing"/);
  await assert.rejects(listed({ cursor: "1' or true" }), /not a cursor/);
});

Deno.test("pages in order of confidence, with no repeat or gap, even when hours pass between pages", async () => {
  await project.sql(`
    insert into stories (title, source_points, tier_points, last_published_at)
    select n, n % 5 * 6, n % 3 * 0.1, date_trunc('hour', now()) - n % 17 * interval '4 hours' from generate_series(1, 250) n`);
  const all = (await createReader(project.db).listStories({ limit: 1000 })).stories;
  assert.ok(all.every(({ confidence }, place) => place === 0 || confidence <= all[place - 1].confidence + 0.11));
  assert.equal((await reader().listStories({ limit: 1000 })).stories.length, 100);

  const paged = [];
  let cursor = undefined;
  while (cursor !== null) {
    const page = await reader().listStories({ cursor, limit: 23 });
    paged.push(...page.stories.map(({ id }) => id));
    // The clock cannot be put forward, so the stories and the cursor's own time are put back.
    await project.sql("update stories set last_published_at = last_published_at - interval '5 hours'");
    cursor = page.cursor && page.cursor.replace(/^\d+/, (rankedAt) => rankedAt - 5 * 3600);
  }
  assert.deepEqual(paged, all.map(({ id }) => id));
});

Deno.test("a story's articles come best tier first, and its facts best supported first", async () => {
  const [, beams] = BRIDGE.summary.split(/(?<=\.) /);
  await project.push([{ ...BRIDGE, publishedAt: hoursAgo(2) }], { source: "blog", tier: "tier3" });
  await project.publish([{ ...BRIDGE, url: "https://agency.example/a", summary: beams }], {
    source: "agency",
    tier: "wire",
  });

  const story = await reader().getStory((await reader().listStories()).stories[0].id);
  assert.deepEqual(story.articles.map(({ tier }) => tier), ["wire", "tier3"]);
  assert.deepEqual([story.facts[0].statement, story.facts[0].evidence.length], [beams, 2]);
  assert.equal(await reader().getStory(crypto.randomUUID()), null);
});

Deno.test("search knows stems, phrases, exclusions, accents and other scripts", async () => {
  const titles = ["Zürich’s café reopens", "東京都で図書館が開館", "京の東で祭り", "Мост открыт", "WHO meets"];
  await project.push([BRIDGE, { ...COMET, categories: ["space"] }]);
  await project.push(titles.map((title, index) => ({ url: `https://a.example/${index}`, title })));

  for (
    const [query, ...expected] of [
      ["repairing bridges", BRIDGE.title],
      ['"oak beams"', BRIDGE.title],
      ['"beams oak"'],
      ["reopened -tarn", titles[0]],
      ["zurich CAFE", titles[0]],
      ["東京", titles[1]],
      ["мост", titles[3]],
      ["WHO", titles[4]],
      ["-tarn"],
      ["the"],
      ["' & | !( \\"],
    ]
  ) assert.deepEqual(await found(query), expected, query);
  assert.deepEqual(await found("comet or bridge", { topic: "science" }), [COMET.title]);
  await assert.rejects(found("long ".repeat(50)), /at most 200/);
});

Deno.test("search pages through every match, however far apart they were stored", async () => {
  for (const number of [1, 2, 3, 4, 5]) {
    await project.push([{ url: `https://a.example/${number}`, title: `Comet ${number}` }]);
    await project.sql("select setval(pg_get_serial_sequence('articles', 'id'), $1)", 7 ** (number + 2));
  }
  const titles = [];
  let cursor = undefined;
  while (cursor !== null) {
    const page = await reader().searchArticles("comet", { cursor, limit: 2 });
    titles.push(...page.articles.map(({ title }) => title.at(-1)));
    cursor = page.cursor;
  }
  assert.equal(titles.join(""), "54321");
});

Deno.test("no read shows a workspace's rows or text beyond the snippet, or anything once readers are narrowed", async () => {
  const [workspace] = await project.column("insert into workspaces (name) values ('Team') returning id");
  await project.publish([BRIDGE], { source: "private", workspace });
  const [secretId] = await project.column("select id from stories");
  await project.publish([{ ...COMET, summary: `${"word ".repeat(80)}hidden` }]);

  assert.deepEqual([await listed(), await listed({ source: "private" })], [[COMET.title], []]);
  assert.deepEqual([await found("bridge or hidden"), await reader().getStory(secretId)], [[], null]);
  assert.doesNotMatch(JSON.stringify(await reader().getChanges()), new RegExp(`Tarn|${secretId}`));

  await changeSetting(project.db, "readers", "signed_in");
  for (const read of [listed, () => found("comet"), () => reader().getStory(secretId), () => reader().getChanges()]) {
    await assert.rejects(read(), /does not let this caller read/);
  }
  assert.equal((await createReader(await project.signedInClient()).listStories()).stories.length, 1);
});
