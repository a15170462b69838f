import assert from "node:assert/strict";
import { dataOf } from "../../shared/platform/database.ts";
import { serveSite } from "../support/network.ts";
import { project } from "../support/one-project.ts";
import { BRIDGE, source } from "../support/samples.ts";
import { appOf, feedOf, operator, tenant } from "../support/tenants.ts";

/** The same event as a shared story, with words of its own in every field. */
const INSIDER = {
  url: "https://zyzzyva.example/bridge",
  title: "Tarn Bridge reopens after flood repairs, says Zyzzyva",
  summary: `${BRIDGE.summary} Zyzzyva Holdings was paid 48 million pounds for the work.`,
  category: "zyzzyva-desk",
};

/** Every row of every table and view that the Data API will give this client. */
async function rowsSeenBy({ db }, except = []) {
  const names = await project.column(
    `select relname from pg_class
    where relnamespace = 'public'::regnamespace and relkind in ('r', 'v') and has_any_column_privilege($1, oid, 'select')`,
    db === project.anon ? "anon" : "authenticated",
  );
  const seen = {};
  for (const name of names.filter((name) => !except.includes(name))) seen[name] = (await db.from(name).select()).data;
  return seen;
}

async function allSeenBy(app) {
  const { db, reader, workspace } = app;
  const reads = async (workspace) => [
    (await reader.listStories({ workspace })).stories.map((
      story,
    ) => [story.id, story.title, story.articleCount, story.publishers]),
    await reader.listFacts({ workspace }),
    await dataOf(db.rpc("get_quiz", { workspace, seed: "same" })).then(({ challenges }) => challenges),
    await reader.searchArticles("bridge or zyzzyva", { workspace }),
    (await reader.getChanges({ workspace })).changes.map(({ type, id }) => [type, id]),
  ];
  return {
    rows: await rowsSeenBy(app, ["ranked_stories"]),
    reads: [await reads(), await reads(workspace)],
    catalog: await dataOf(db.rpc("list_sources")),
    own: workspace && [await app.workspaces.list(), await app.sources.listHealth({ workspace })],
  };
}

Deno.test("a tenant's own source changes nothing that anyone else can see", async () => {
  await using site = serveSite({ "/zyzzyva": feedOf(INSIDER, BRIDGE) });
  await project.publish([BRIDGE]);
  const [ann, bob, anon] = [await tenant(project), await tenant(project), appOf(project.anon)];
  await bob.workspaces.selectSources(bob.workspace, ["wire"]);
  const before = [await allSeenBy(bob), await allSeenBy(anon)];

  await ann.workspaces.addSource(ann.workspace, {
    url: site.url("/zyzzyva"),
    name: "Zyzzyva",
    categories: ["zyzzyva-news"],
  });
  await project.ingest();
  await project.work();
  assert.deepEqual([await allSeenBy(bob), await allSeenBy(anon)], before);

  const { rows } = await allSeenBy(ann);
  for (const table of ["articles", "stories", "fact_records", "fact_evidence"]) {
    assert.ok(rows[table].length > before[0].rows[table].length, table);
  }
  assert.match(JSON.stringify(rows.fact_records), /Zyzzyva Holdings/);

  // An operator looks after the source itself, and reads nothing that came from it.
  assert.equal((await project.sql("table unmapped_category_log")).length, 1);
  await project.sql(`insert into story_syntheses (story_id, workspace_id, rank, draft)
    select id, workspace_id, 0, jsonb_build_array(jsonb_build_object('text', title)) from stories`);
  const seenByOperator = await rowsSeenBy(await operator(project, "super_admin"), [
    "source_catalog_entries",
    "source_health",
  ]);
  assert.doesNotMatch(JSON.stringify(seenByOperator), /zyzzyva/i);
});

Deno.test("another's ids and addresses are answered as if they did not exist", async () => {
  await using site = serveSite({ "/feed": feedOf(INSIDER) });
  const [ann, bob] = [await tenant(project), await tenant(project)];
  const custom = await ann.workspaces.addSource(ann.workspace, { url: site.url("/feed") });
  await project.ingest();
  await project.work();
  const [[story], [fact], [challenge]] = await Promise.all(
    ["stories", "fact_records", "fact_challenge_content"].map((table) => project.column(`select id from ${table}`)),
  );

  const { workspace } = bob;
  const attempts = [
    [story, (id) => bob.reader.getStory(id)],
    [fact, (id) => bob.reader.getFact(id)],
    [story, (id) => bob.reader.listFacts({ workspace, storyId: id })],
    [challenge, (id) => dataOf(bob.db.rpc("grade_answer", { challenge_id: id, answer: "48" }))],
    [challenge, (id) => dataOf(bob.db.rpc("get_challenge_chain", { challenge_id: id }))],
    [ann.workspace, (id) => dataOf(bob.db.rpc("get_quiz", { workspace: id }))],
    [ann.workspace, (id) => bob.reader.listFacts({ workspace: id })],
    [ann.workspace, (id) => bob.reader.listStories({ workspace: id })],
    [ann.workspace, (id) => bob.reader.searchArticles("bridge", { workspace: id })],
    [ann.workspace, (id) => bob.reader.getChanges({ workspace: id })],
    [ann.workspace, (id) => bob.sources.listHealth({ workspace: id })],
    [ann.workspace, (id) => bob.workspaces.listMembers(id)],
    [custom, (id) => bob.reader.listStories({ workspace, source: id })],
    [custom, (id) => bob.workspaces.selectSources(workspace, [id])],
    [custom, (id) => bob.workspaces.deselectSources(workspace, [id])],
    [custom, (id) => bob.sources.refresh(id)],
    [custom, (id) => bob.sources.erase(id)],
  ];
  for (const [real, attempt] of attempts) {
    const answer = (id) => attempt(id).catch(({ cause }) => `${cause.code} ${cause.message.replace(id, "")}`);
    assert.deepEqual(await answer(real), await answer(crypto.randomUUID()), `${attempt}`);
  }

  const twin = await bob.workspaces.addSource(workspace, { url: site.url("/feed") });
  assert.notEqual(twin, custom);
  assert.deepEqual((await bob.sources.listHealth({ workspace })).sources.map(({ status }) => status), ["not_polled"]);
  assert.equal((await project.ingest({ force: false })).stored, 1);
  const report = await project.sync(source("public", { feedUrl: site.url("/feed") }));
  assert.deepEqual([report.added, report.conflicts], [["public"], []]);
});

Deno.test("the change feed does not page through another tenant's changes", async () => {
  const [ann, bob] = [await tenant(project), await tenant(project)];
  await project.sql(
    "insert into stories (workspace_id, title) select $1, 'Own' from generate_series(1, 400)",
    ann.workspace,
  );
  const { changes, hasMore } = await bob.reader.getChanges({ workspace: bob.workspace });
  assert.deepEqual([changes, hasMore], [[], false]);
});

Deno.test("a 429 to a tenant's feed rests nobody else's, and no refresh cuts the rest short", async () => {
  await using site = serveSite({
    "/limited": () => new Response(null, { status: 429, headers: { "retry-after": "3000" } }),
    "/feed": feedOf(BRIDGE),
  });
  const [ann, bob] = [await tenant(project), await tenant(project)];
  await bob.workspaces.addSource(bob.workspace, { url: site.url("/feed"), isFeed: true });
  await project.ingest();
  const before = await bob.sources.listHealth({ workspace: bob.workspace });

  const limited = await ann.workspaces.addSource(ann.workspace, { url: site.url("/limited"), isFeed: true });
  await project.ingest({ force: false });
  assert.deepEqual(await bob.sources.listHealth({ workspace: bob.workspace }), before);
  assert.ok(Date.parse(await appOf(project.db).sources.refresh(limited)) > Date.now() + 2_000_000);
});

Deno.test("only a manager is shown an address, and only their own", async () => {
  await project.sync(source("keyed", { feedUrl: "https://keyed.example/?key=secret" }));
  const manager = await tenant(project);
  const { workspace } = manager;
  await manager.workspaces.selectSources(workspace, ["keyed"]);
  await manager.workspaces.addSource(workspace, { url: "https://own.example/?key=secret" });
  const addresses = async ({ sources }) =>
    (await sources.listHealth({ workspace })).sources.map(({ feedUrl }) => feedUrl);
  assert.deepEqual(await addresses(manager), ["https://own.example/?key=secret", null]);
  assert.deepEqual(await addresses(await tenant(project, { workspace, role: "reader" })), [null, null]);
});
