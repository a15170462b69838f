import assert from "node:assert/strict";
import { changeSetting } from "../../shared/platform/settings.ts";
import { serveSite } from "../support/network.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE, COMET, rss, source } from "../support/samples.ts";

const project = useProject();
const CHATTER = { url: "https://one.example/chatter", title: "What a day", summary: "Was it not?" };

Deno.test("near its ceiling the store takes nothing in, says so, and resumes when there is room", async () => {
  await using site = serveSite({ "/": rss([{ title: "a", link: "https://news.example/a" }]) });
  await project.sync(source("a", { feedUrl: site.url("/") }));
  await project.push([BRIDGE]);
  await changeSetting(project.db, "size_ceiling_mb", "1");

  assert.equal((await project.ingest()).polled, 0);
  await assert.rejects(project.push([COMET]), /paused/);
  assert.deepEqual(await project.column("select ingestion_is_paused from database_size"), [true]);
  assert.equal((await project.work()).facts, 2);

  await changeSetting(project.db, "size_ceiling_mb", "500");
  assert.equal((await project.ingest({ force: false })).stored, 1);
});

async function storeOldAndNew() {
  await project.push([BRIDGE, CHATTER, COMET]);
  await project.work();
  await project.sql(
    "update articles set first_seen_at = now() - interval '31 days', published_at = now() - interval '31 days' where url <> $1",
    COMET.url,
  );
  return (await project.rpc("list_facts", { max_count: 10 })).facts;
}

Deno.test("with no retention set, nothing is dropped", async () => {
  await storeOldAndNew();
  await project.sql("select private.prune_articles()");
  assert.equal((await project.sql("table article_texts")).length, 3);
});

Deno.test("retention drops old articles for good, and every fact keeps its quote and link", async () => {
  const facts = await storeOldAndNew();
  await changeSetting(project.db, "article_retention_days", "30");
  await project.sql("select private.prune_articles()");

  assert.deepEqual((await project.rpc("list_facts", { max_count: 10 })).facts, facts);
  assert.deepEqual(
    await project.sql(
      "select url, snippet <> '' or body is not null as has_text from articles left join article_texts on article_id = id order by url",
    ),
    [{ url: BRIDGE.url, has_text: false }, { url: COMET.url, has_text: true }],
  );
  assert.deepEqual(await project.push([{ ...BRIDGE, title: "Edited" }, CHATTER]), ["erased", "erased"]);
});
