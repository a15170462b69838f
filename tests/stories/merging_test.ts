import assert from "node:assert/strict";
import { createReader } from "../../shared/reading/reader.ts";
import { useProject } from "../support/project.ts";
import { HALVES } from "../support/samples.ts";

const project = useProject();

async function publishHalves() {
  await project.publish([HALVES.first]);
  await project.publish([HALVES.second]);
  const ids = await project.column("select id from stories order by id");
  assert.equal(ids.length, 2);
  return ids;
}

Deno.test("two stories that prove to be one are merged, and either id leads to all their articles and facts", async () => {
  const [older, newer] = await publishHalves();
  assert.equal((await project.publish(HALVES.links)).merged, 1);

  const reader = createReader(project.anon);
  const story = await reader.getStory(newer);
  assert.deepEqual([story.id, story.articleCount, story.articles.length], [older, 5, 5]);
  assert.deepEqual(story.facts.map(({ evidence }) => evidence.length), [2, 1, 1]);
  assert.deepEqual((await reader.listStories()).stories.map(({ id }) => id), [older]);
  assert.equal((await project.rpc("list_facts", { max_count: 9, story_id: newer })).facts.length, 3);

  assert.deepEqual((await project.anon.from("stories").select("title, summary").eq("id", newer)).data, [{
    title: "",
    summary: "",
  }]);

  await project.publish([{ ...HALVES.second, url: "https://later.example/" }]);
  assert.equal((await reader.getStory(older)).articleCount, 6);
});

Deno.test("a fact that an operator rejected in either story stays rejected", async () => {
  const [older, newer] = await publishHalves();
  await project.sql(
    "update fact_records set status = 'rejected' where story_id = $1 and statement like '%212%'",
    newer,
  );
  await project.publish(HALVES.links);
  assert.doesNotMatch(JSON.stringify((await createReader(project.anon).getStory(older)).facts), /toll/);
});

Deno.test("facts that were still to be made when their story was merged go to the survivor", async () => {
  const [older] = await publishHalves();
  await project.sql("delete from fact_records");
  const [{ story_id, article_id }] = await project.sql("select * from story_articles where story_id <> $1", older);
  await project.publish(HALVES.links);
  await project.rpc("enqueue_jobs", {
    kind: "extract_facts",
    payloads: [{ storyId: story_id, articleIds: [article_id] }],
  });
  await project.work();
  assert.deepEqual(await project.column("select distinct story_id from fact_records"), [older]);
});
