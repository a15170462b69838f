import assert from "node:assert/strict";
import { allFacts } from "../../shared/facts/export.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE, COMET, hoursAgo } from "../support/samples.ts";

const project = useProject();
const stories = async () => (await project.rpc("list_stories", { max_count: 1000 })).stories;
const sizes = async () => (await stories()).map(({ articleCount }) => articleCount).sort();
const retold = (host, more) => ({
  url: `https://${host}/tarn`,
  title: "Flood-hit Tarn Bridge open again",
  summary: "Repairs to the oak beams of Tarn Bridge are finished.",
  ...more,
});

Deno.test("articles about one event make one story, whose id lasts as more arrive", async () => {
  await project.publish([BRIDGE, COMET, retold("two.example")]);
  const [before] = await stories();
  await project.publish([retold("three.example")]);

  const [after] = await stories();
  assert.deepEqual([after.id, await sizes()], [before.id, [1, 3]]);
  assert.deepEqual(await project.column("select revision from stories where id = $1", after.id), [2]);
});

Deno.test("articles that share only a country stay apart", async () => {
  await project.publish([
    {
      url: "https://a.example/1",
      title: "Veldmark raises tax on imported cheese",
      summary: "Dairy farmers welcomed the levy.",
    },
    {
      url: "https://b.example/1",
      title: "Veldmark swimmer breaks channel record",
      summary: "She crossed in nine hours.",
    },
  ]);
  assert.deepEqual(await sizes(), [1, 1]);
});

Deno.test("the same words weeks apart, or in another language, are another story", async () => {
  await project.publish([BRIDGE, { ...BRIDGE, url: "https://b.example/1", publishedAt: hoursAgo(500) }]);
  await project.publish([{ ...BRIDGE, url: "https://c.example/1", publishedAt: hoursAgo(250) }]);
  await project.publish([{ ...BRIDGE, url: "https://d.example/1", language: "de" }]);
  assert.deepEqual(await sizes(), [1, 1, 1, 1]);
});

Deno.test("text without spaces clusters too", async () => {
  const titles = ["港町の新しい図書館が開館", "港町で新しい図書館の開館式典", "台風で列車が運休"];
  await project.publish(titles.map((title, index) => ({ url: `https://a.example/${index}`, title, language: "ja" })));
  assert.deepEqual(await sizes(), [1, 2]);
});

Deno.test("confidence adds up publishers, tier, agreement and recency", async () => {
  const publishedAt = hoursAgo(24);
  await project.push([{ ...BRIDGE, url: "https://two.example/a", summary: retold("x").summary, publishedAt }], {
    source: "small",
    tier: "tier3",
  });
  await project.publish([{ ...BRIDGE, publishedAt }], { source: "agency", tier: "wire" });

  const [story] = await stories();
  assert.deepEqual(story.confidenceParts, { sources: 12, tier: 19.4, agreement: 25, recency: 10 });
  assert.deepEqual([story.confidence, story.publishers], [66.4, ["one.example", "two.example"]]);
});

Deno.test("one publisher is one voice, and cannot agree with itself", async () => {
  await project.publish([BRIDGE, { ...BRIDGE, url: "https://sport.one.example/b" }]);
  const [{ articleCount, confidenceParts }] = await stories();
  assert.deepEqual([articleCount, confidenceParts.sources, confidenceParts.agreement], [2, 6, 0]);
});

Deno.test("a reprinted report is one voice, whatever its headline, dateline and length", async () => {
  const reprint = (host, title, summary) => ({ url: `https://${host}/a`, title, summary });
  await project.publish([
    BRIDGE,
    reprint("two.example", "Tarn Bridge open again", `UPPER TARN (Northwire) - ${BRIDGE.summary}`),
    reprint("three.example", BRIDGE.title, `${BRIDGE.summary} A band played.`),
  ]);
  const [{ publishers, confidenceParts }] = await stories();
  assert.deepEqual([publishers.length, confidenceParts.sources, confidenceParts.agreement], [3, 6, 0]);
});

Deno.test("copies of a bare headline are one voice", async () => {
  await project.publish(
    ["a", "b", "c"].map((host) => ({ url: `https://${host}.example/1`, title: "Mount Orrin erupts" })),
  );
  assert.equal((await stories())[0].confidenceParts.sources, 6);
});

Deno.test("an article that keeps stopping its worker is placed alone", async () => {
  await project.publish([BRIDGE]);
  await project.push([retold("two.example"), retold("three.example")]);
  await project.sql("update private.lanes set unfinished_batches = 12");
  await project.work();
  assert.deepEqual(await sizes(), [1, 2]);
});

Deno.test("text that names no language clusters within its own", async () => {
  const titles = [
    "Die Brücke über den Tarn ist nach der Flut wieder offen",
    "Nach der Flut: Tarn hat seine Brücke wieder",
    "Der Zug nach Quillon ist nach dem Sturm wieder voll",
    "Le pont du Tarn rouvre après la crue",
    "Мост через Тарн открыт после наводнения",
    "После наводнения открыт мост в долине Тарн",
  ];
  await project.publish(titles.map((title, index) => ({ url: `https://a.example/${index}`, title })));
  assert.deepEqual((await stories()).map(({ language, articleCount }) => language + articleCount).sort(), [
    "de1",
    "de2",
    "fr1",
    "ru2",
  ]);
});

Deno.test("an article that is deleted while it waits holds up nothing", async () => {
  await project.push([BRIDGE, COMET]);
  await project.db.from("articles").delete().eq("url", BRIDGE.url);
  assert.equal((await project.work()).placed, 1);
  assert.equal((await project.rpc("store_status")).unplacedArticles, 0);
});

Deno.test("a story takes the topic of most of its articles, and its facts follow", async () => {
  await project.publish([{ ...BRIDGE, categories: ["World"] }, retold("two.example", { categories: ["World"] })]);
  assert.equal((await stories())[0].topic, "current-events");
  await project.publish(
    ["transport", "transport", "history"].map((tag, index) => retold(`p${index}.example`, { categories: [tag] })),
  );

  const facts = (await project.rpc("list_facts", { max_count: 100 })).facts;
  assert.deepEqual(new Set([...await stories(), ...facts].map(({ topic }) => topic)), new Set(["transport"]));
});

Deno.test("a story is rewritten when an article is deleted, and goes with its last", async () => {
  await project.publish([{ ...BRIDGE, publishedAt: hoursAgo(2) }, retold("two.example")]);
  await project.db.from("articles").delete().eq("url", BRIDGE.url);
  assert.deepEqual((await stories()).map(({ title, publishers }) => [title, publishers]), [[retold("x").title, [
    "two.example",
  ]]]);
  await project.db.from("articles").delete().gt("id", 0);
  assert.deepEqual(await stories(), []);
});

Deno.test("a workspace's articles neither join nor show in shared stories, and go with it", async () => {
  const [workspace] = await project.column("insert into workspaces (name) values ('Team') returning id");
  await project.push([BRIDGE]);
  assert.deepEqual(await project.push([BRIDGE], { source: "private", workspace }), ["stored"]);
  await project.work();
  assert.deepEqual(await project.column("select article_count from stories"), [1, 1]);

  const visible = { articles: 1, stories: 1, ranked_stories: 1, story_articles: 1, fact_records: 2, fact_evidence: 2 };
  for (const [table, count] of Object.entries(visible)) {
    assert.equal((await project.anon.from(table).select()).data.length, count, table);
  }
  assert.equal((await project.db.from("workspaces").delete().eq("id", workspace)).error, null);
  for (const [table, count] of Object.entries(visible)) {
    assert.equal((await project.sql(`table ${table}`)).length, count, table);
  }
  assert.deepEqual(await project.column("select count(distinct lane_id) from private.lane_terms"), [1]);
});

Deno.test("one worker holds a lane at a time, and one whose lease expired places nothing", async () => {
  await project.push([BRIDGE, COMET]);
  const claim = () => project.rpc("claim_unplaced_articles", { max_count: 2, max_length: 100 });
  const stale = await claim();
  assert.equal(await claim(), null);

  await project.sql("update private.lanes set leased_until = now()");
  assert.equal((await claim()).articles.length, 1, "the batch halves after one that never finished");
  const placements = [{ storyId: crypto.randomUUID(), articleIds: [stale.articles[0].id], profile: "" }];
  const commit = {
    lane_id: stale.laneId,
    lease_token: stale.leaseToken,
    placements,
    claimed_ids: [],
    terms: [],
    counts: [],
    leads: [],
  };
  assert.deepEqual([await project.rpc("place_articles", commit), await stories()], [0, []]);
});

Deno.test("places, lists and quotes more than the Data API's row cap", async () => {
  const articles = Array.from({ length: 1001 }, (_, n) => ({
    url: `https://a.example/${n}`,
    title: `a${n} b${n} c${n}`,
    summary: `The a${n} of b${n} was with the c${n} in ${n + 1000}.`,
  }));
  const { placed, facts, failedJobs } = await project.publish(articles);
  assert.deepEqual([placed, facts, failedJobs], [1001, 1001, 0]);
  assert.equal((await project.rpc("store_status")).stories, 1001);
  assert.equal((await Array.fromAsync(allFacts(project.db, ["validated"]))).flat().length, 1001);
});
