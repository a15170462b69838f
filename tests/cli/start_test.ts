import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EVENTS } from "../../local/sample/events.ts";
import { connect } from "../../shared/platform/database.ts";
import { factloom, factloomJson, launch } from "../support/cli.ts";
import { loopbackFetch, serveSite } from "../support/network.ts";
import { BRIDGE, catalogOf, rss, source } from "../support/samples.ts";
import { copyNewStore, scratchFolder } from "../support/stores.ts";

Deno.test("start takes the sample newsroom to stories and facts, and goes on serving", async (test) => {
  using folder = scratchFolder();
  const here = { cwd: folder.path };
  await using start = launch(["start", "--port", "0", "--json"], here);
  const { url, publishableKey, stories } = JSON.parse(await start.serving());
  const articleCount = EVENTS.flatMap(({ reports }) => reports).length;

  await test.step("it prints the top stories with their facts and quotes", () => {
    assert.equal(stories.length, 5);
    for (const { topic, publishers, confidence, facts } of stories) {
      assert.ok(topic && publishers.length > 1 && confidence > 50);
      assert.equal(facts[0].evidence[0].quote, facts[0].statement);
    }
  });

  await test.step("an app can read the stories, one for each event", async () => {
    const { data } = await connect(url, publishableKey, loopbackFetch).from("ranked_stories").select();
    assert.deepEqual(
      data.map((story) => story.article_count).sort(),
      EVENTS.map(({ reports }) => reports.length).sort(),
    );
    assert.deepEqual(data.filter(({ topic }) => !topic).map(({ category }) => category), ["Lantern Racing"]);
  });

  await test.step("other commands go through it, and a second start is refused", async () => {
    assert.equal((await factloomJson(["status"], here)).articles, articleCount);
    const { ingest } = await factloomJson(["run", "--force"], here);
    assert.deepEqual([ingest.unchanged, ingest.stored], [6, 0]);
    assert.match((await factloom(["start", "--port", "0"], here)).stderr, /already running/);
  });

  await test.step("Ctrl-C stops it cleanly, and the store opens again whole", async () => {
    assert.equal((await start.stop()).code, 0);
    await assert.rejects(loopbackFetch(url));
    assert.ok(!existsSync(join(folder.path, ".factloom/sample/server.json")));
    const { ingest } = await factloomJson(["run", "--force"], here);
    assert.deepEqual([ingest.polled, ingest.failed, ingest.stored], [6, 0, 0]);
  });

  await test.step("a user's own data goes to another store, which later commands follow", async () => {
    await copyNewStore(join(folder.path, ".factloom/live"));
    writeFileSync(join(folder.path, "mine.jsonl"), JSON.stringify(BRIDGE));
    assert.match((await factloom(["articles", "import", "mine.jsonl"], here)).stderr, /Using \.factloom\/live/);
    assert.equal((await factloomJson(["status"], here)).articles, 1);
    assert.equal((await factloomJson(["status", "--data", ".factloom/sample"], here)).articles, articleCount);
  });
});

Deno.test("start leaves a user's catalog alone, and gives their store no exception for loopback", async () => {
  using folder = scratchFolder();
  await copyNewStore(folder.path);
  await using site = serveSite({ "/": rss([{ title: "A" }]) });
  const here = { cwd: folder.path };
  writeFileSync(join(folder.path, "mine.json"), JSON.stringify(catalogOf(source("mine", { feedUrl: site.url("/") }))));
  await factloomJson(["catalog", "sync", "--catalog", "mine.json", "--data", "."], here);

  const { code, stderr } = await factloom(["start", "--once", "--port", "0", "--data", "."], here);
  assert.equal(code, 0);
  assert.match(stderr, /mine: .*FACTLOOM_ALLOW_NETWORKS/);
  assert.deepEqual(site.requests, []);
});
