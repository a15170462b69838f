import assert from "node:assert/strict";
import { useProject } from "../support/project.ts";
import { BRIDGE } from "../support/samples.ts";

const project = useProject();
const [REOPENED, BEAMS] = BRIDGE.summary.split(/(?<=\.) /);
const publicFacts = async () =>
  (await project.anon.from("fact_records").select().order("statement")).data.map(({ statement }) => statement);

async function publish(article) {
  await project.push([{ ...BRIDGE, ...article }]);
  await project.work();
}

async function assertQuotesAreInPlace(count) {
  const evidence = await project.sql(`select quote, quote_start, quote_end, body from fact_evidence e
    join article_texts t on (t.article_id, t.revision) = (e.article_id, e.text_revision)`);
  assert.equal(evidence.length, count);
  for (const { quote, quote_start, quote_end, body } of evidence) {
    assert.equal([...body].slice(quote_start, quote_end).join(""), quote);
  }
}

Deno.test("each fact is a sentence of its article, at the stated offsets", async () => {
  await publish({ title: `🌉 ${BRIDGE.title}` });
  assert.deepEqual(await publicFacts(), [BEAMS, REOPENED]);
  await assertQuotesAreInPlace(2);
});

Deno.test("a sentence that another publisher repeats is one fact with more evidence, readable by anyone", async () => {
  await publish();
  await publish({ url: "https://two.example/a", summary: REOPENED });
  const { data } = await project.anon.from("fact_records").select("fact_evidence(quote, articles(publisher))").eq(
    "statement",
    REOPENED,
  ).single();
  assert.deepEqual(data.fact_evidence.map(({ articles }) => articles.publisher).sort(), ["one.example", "two.example"]);
});

Deno.test("a fact told a little differently gains evidence, and takes that wording if its first source goes", async () => {
  const retold = "The Tarn Bridge has reopened after 14 months of flood repairs, officials said.";
  await publish({ summary: REOPENED });
  await publish({ url: "https://two.example/a", summary: retold });
  assert.deepEqual(await publicFacts(), [REOPENED]);
  await assertQuotesAreInPlace(2);

  await project.db.from("articles").delete().eq("url", BRIDGE.url);
  assert.deepEqual(await publicFacts(), [retold]);
});

Deno.test("an edit moves the quotes that survive and withdraws the rest, before any worker runs", async () => {
  await publish();
  await project.push([{
    ...BRIDGE,
    title: `Updated: ${BRIDGE.title}`,
    summary: `${REOPENED} ${BEAMS.replace("212", "221")}`,
  }]);
  assert.deepEqual(await publicFacts(), [REOPENED]);
  await assertQuotesAreInPlace(1);

  await project.work();
  assert.deepEqual(await publicFacts(), [BEAMS.replace("212", "221"), REOPENED]);
  await assertQuotesAreInPlace(2);
});

Deno.test("a quote that an edit has turned into part of a denial is withdrawn", async () => {
  await publish();
  await publish({ summary: `${REOPENED} It is untrue that ${BEAMS}` });
  assert.deepEqual(await publicFacts(), [REOPENED]);
});

Deno.test("a fact stands while any evidence does, and returns when its sentence does", async () => {
  await publish();
  await publish({ url: "https://two.example/a", summary: REOPENED });
  await publish({ summary: "" });
  assert.deepEqual(await publicFacts(), [REOPENED]);
  await publish();
  assert.deepEqual(await publicFacts(), [BEAMS, REOPENED]);
});

Deno.test("a fact that an operator rejected stays so when its sentence comes again", async () => {
  await publish();
  await project.db.from("fact_records").update({ status: "rejected" }).eq("statement", BEAMS);
  await publish({ summary: "" });
  await publish();
  assert.deepEqual(await publicFacts(), [REOPENED]);
});

Deno.test("stores no quote that is not in the text, and nothing from a job whose lease has passed", async () => {
  await publish({ summary: "A bridge." });
  const [{ id, story_id }] = await project.sql("select article_id as id, story_id from story_articles");
  await project.rpc("enqueue_jobs", { kind: "extract_facts", payloads: [{ storyId: story_id, articleIds: [id] }] });
  const [job] = await project.rpc("claim_jobs", { kind: "extract_facts", max_count: 1 });
  const commit = (quote) =>
    project.rpc("commit_extracted_facts", {
      results: [{ ...job, articles: [{ id, revision: 1, quotes: [quote], fingerprints: [crypto.randomUUID()] }] }],
    });

  assert.deepEqual(await commit("Invented."), 0);
  assert.deepEqual(await commit("A bridge."), 0);
});
