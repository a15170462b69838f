import assert from "node:assert/strict";
import { retractFacts } from "../../shared/facts/review.ts";
import { useModel } from "../support/model-server.ts";
import { serveSite } from "../support/network.ts";
import { project } from "../support/one-project.ts";
import { BRIDGE, COMET, source } from "../support/samples.ts";
import { appOf, feedOf, tablesHolding, tenant } from "../support/tenants.ts";

const model = useModel(project);

const SAME_EVENT = {
  url: "https://zyzzyva.example/bridge",
  title: "Tarn Bridge reopens after flood repairs, says Zyzzyva",
  summary: `${BRIDGE.summary} Zyzzyva Holdings was paid 48 million pounds for the work.`,
  category: "zyzzyva-desk",
};
const ITS_OWN = {
  url: "https://zyzzyva.example/weir",
  title: "Zyzzyva weir bursts",
  summary: "The Zyzzyva weir burst in 3 places on Monday.",
};

const COPY_A_BATCH = `
  insert into articles (workspace_id, source_id, identity_key, title, snippet, publisher, language, published_at, content_hash)
  select workspace_id, source_id, gen_random_uuid(), 'Zyzzyva', '', publisher, language, published_at, content_hash
  from articles, generate_series(1, private.erasure_batch_size())`;

async function runAll() {
  await project.ingest();
  await project.work();
}

Deno.test("erasing a source leaves none of its words, and what others said", async () => {
  await using site = serveSite({ "/feed": feedOf(SAME_EVENT, ITS_OWN, COMET) });
  await project.push([BRIDGE, COMET]);
  await project.sync(source("loud", { feedUrl: site.url("/feed"), tier: "wire" }));
  await runAll();
  await project.sql(`insert into dead_letters (kind, payload, attempts, error)
    select 'extract_facts', jsonb_build_object('storyId', id), 3, title from stories`);
  const { reader, sources } = appOf(project.db);
  const { cursor } = await reader.getChanges({ cursor: "now" });
  assert.ok((await project.column("select title from stories")).includes(SAME_EVENT.title));

  assert.deepEqual(await sources.erase("loud"), { isFinished: true });
  assert.deepEqual(await tablesHolding(project, "zyzzyva"), []);
  assert.deepEqual(await project.column("select title || article_count from stories order by 1"), [
    `${COMET.title}1`,
    `${BRIDGE.title}1`,
  ]);
  assert.deepEqual(await project.column("select status from fact_records"), Array(3).fill("validated"));
  assert.deepEqual(await project.column("select error from dead_letters"), [COMET.title]);
  assert.deepEqual((await reader.listStories({ source: "loud" })).stories, []);
  const told = (await reader.getChanges({ cursor })).changes.map(({ type }) => type);
  assert.ok(told.includes("story.removed") && told.includes("fact.retracted"));

  await sources.refresh("loud");
  assert.equal((await project.ingest()).erased, 2);
  await assert.rejects(sources.erase("loud", { remove: true }), /is shared/);
});

const [REOPENED, BEAMS] = BRIDGE.summary.split(/(?<=\.) /);
const shown = () => project.column("select statement from fact_records where status = 'validated' order by 1");

/** Two sources carry the bridge. Gives its fact about beams, as if a model had worded it from both. */
async function wordedByModel() {
  await project.push([BRIDGE], { source: "one" });
  await project.publish([{ ...BRIDGE, url: "https://two.example/bridge" }], { source: "two" });
  return project.column(
    `update fact_records
    set method = 'model', validation_method = 'grounding', statement = 'Zyzzyva laid 212 beams.', subject = 'Zyzzyva'
    where statement = $1 returning id`,
    BEAMS,
  );
}

async function eraseSecond() {
  await appOf(project.db).sources.erase("two");
  assert.deepEqual(await tablesHolding(project, "zyzzyva"), []);
  await project.work();
}

Deno.test("a model's wording goes with any source that it cites, and the others' own words come back", async () => {
  await wordedByModel();
  await eraseSecond();
  assert.deepEqual(await shown(), [BEAMS, REOPENED]);
});

Deno.test("a retraction outlasts the erasure of its wording", async () => {
  await retractFacts(project.db, await wordedByModel());
  await eraseSecond();
  await project.publish([{ ...BRIDGE, url: "https://three.example/bridge" }], { source: "three" });
  assert.deepEqual(await shown(), [REOPENED]);
});

Deno.test("an erased source's words stay neither in a merged fact nor in a model's question", async () => {
  await project.push([BRIDGE], { source: "one" });
  await project.publish([SAME_EVENT], { source: "two" });
  await project.sql(
    `select private.merge_fact(absorbed.id, kept.id) from fact_records absorbed, fact_records kept
    where absorbed.statement like 'Zyzzyva%' and kept.statement = $1`,
    BEAMS,
  );
  await project.sql("update fact_challenge_content set method = 'model', question = $1", SAME_EVENT.title);

  await eraseSecond();
  assert.deepEqual(await shown(), [BEAMS, REOPENED]);
  assert.deepEqual(await project.column("select distinct method from fact_challenge_content"), ["rule"]);
});

Deno.test("a large source loses its newest articles first", async () => {
  await project.push([ITS_OWN], { source: "loud" });
  await project.sql(COPY_A_BATCH);
  assert.deepEqual(await appOf(project.db).sources.erase("loud"), { isFinished: false });
  assert.deepEqual(await project.column("select title from articles"), [ITS_OWN.title]);
  await project.work();
  assert.deepEqual(await tablesHolding(project, "zyzzyva"), []);
});

Deno.test("a tenant that removes its source is rid of it, and may start afresh", async () => {
  await using site = serveSite({ "/zyzzyva": feedOf(ITS_OWN) });
  const { workspace, workspaces, sources } = await tenant(project);
  const add = () => workspaces.addSource(workspace, { url: site.url("/zyzzyva") });
  const id = await add();
  await runAll();

  await sources.erase(id, { remove: true });
  assert.deepEqual([await tablesHolding(project, "zyzzyva"), await project.sql("table private.lane_terms")], [[], []]);
  await add();
  assert.equal((await project.ingest()).stored, 1);
});

Deno.test("erasing a workspace leaves no row of it, and all of its neighbour's", async () => {
  await using site = serveSite({ "/zyzzyva": feedOf(SAME_EVENT, ITS_OWN), "/other": feedOf(COMET) });
  const [ann, bob] = [await tenant(project), await tenant(project)];
  await ann.workspaces.addSource(ann.workspace, { url: site.url("/zyzzyva") });
  await bob.workspaces.addSource(bob.workspace, { url: site.url("/other") });
  await runAll();
  // Leaves jobs for a model in the queues.
  await model.turnOn();
  const derived = await project.column(
    "select id from stories where workspace_id = $1 union all select id from fact_records where workspace_id = $1",
    ann.workspace,
  );

  assert.deepEqual(await appOf(project.db).workspaces.erase(ann.workspace), { isFinished: true });
  assert.deepEqual(await tablesHolding(project, ["zyzzyva", ann.workspace, ...derived].join("|")), []);
  assert.deepEqual(await project.column("select count(distinct lane_id) from private.lane_terms"), [1]);
  assert.equal((await bob.reader.listStories({ workspace: bob.workspace })).stories.length, 1);
});

Deno.test("a large workspace closes at once, and the worker erases the rest", async () => {
  const ann = await tenant(project);
  await project.push([ITS_OWN], { source: "own", workspace: ann.workspace });
  await project.sql(COPY_A_BATCH);

  assert.deepEqual(await appOf(project.db).workspaces.erase(ann.workspace), { isFinished: false });
  assert.deepEqual((await ann.db.from("articles").select()).data, []);
  await assert.rejects(appOf(project.db).workspaces.setMember(ann.workspace, ann.email, "reader"), /no workspace/);
  await project.work();
  assert.deepEqual(await tablesHolding(project, `zyzzyva|${ann.workspace}`), []);
});

Deno.test("a dispute ends when one side is erased", async () => {
  const report = (publisher, toll) => ({
    url: `https://${publisher}.example/weir`,
    title: "Ouzel weir bursts and swamps Mossgate orchards",
    summary: `The Ouzel weir burst killed ${toll} people in Mossgate on Monday.`,
  });
  await project.push([report("one", 12)], { source: "one" });
  await project.publish([report("two", 15)], { source: "two" });
  const statuses = () => project.column("select status from fact_records");
  assert.deepEqual(await statuses(), ["disputed", "disputed"]);
  await appOf(project.db).sources.erase("two");
  assert.deepEqual(await statuses(), ["validated"]);
});
