import assert from "node:assert/strict";
import { changeSetting } from "../../shared/platform/settings.ts";
import { serveSite } from "../support/network.ts";
import { project } from "../support/one-project.ts";
import { BRIDGE, COMET, source } from "../support/samples.ts";
import { appOf, feedOf, operator, signUp, tablesHolding, tenant } from "../support/tenants.ts";

const titles = async ({ reader, workspace }) =>
  (await reader.listStories({ workspace })).stories.map(({ title }) => title).sort();

Deno.test("each caller may do what the docs say, and no more", async () => {
  await project.sync(source("a"));
  const manager = await tenant(project);
  const { workspace } = manager;
  const own = await manager.workspaces.addSource(workspace, { url: "https://own.example/" });
  const powers = {
    create: ({ workspaces }) => workspaces.create("Mine"),
    admit: ({ workspaces }) => workspaces.setMember(workspace, manager.email, "manager"),
    members: ({ workspaces }) => workspaces.listMembers(workspace),
    select: ({ workspaces }) => workspaces.selectSources(workspace, ["a"]),
    deselect: ({ workspaces }) => workspaces.deselectSources(workspace, ["a"]),
    add: ({ workspaces }) => workspaces.addSource(workspace, { url: "https://own.example/" }),
    refreshOwn: ({ sources }) => sources.refresh(own),
    eraseOwn: ({ sources }) => sources.erase(own),
    refreshShared: ({ sources }) => sources.refresh("a"),
    eraseShared: ({ sources }) => sources.erase("a"),
    clean: ({ sources }) => sources.cleanUp(),
    eraseWorkspace: async ({ workspaces }) => workspaces.erase(await appOf(project.db).workspaces.create("Spare")),
    allHealth: ({ sources }) => sources.listHealth(),
    health: ({ sources }) => sources.listHealth({ workspace }),
    read: ({ reader }) => reader.listStories({ workspace }),
  };
  async function powersOf(app) {
    const held = [];
    for (const [name, use] of Object.entries(powers)) {
      await use(app).then(() => held.push(name), (error) => assert.equal(error.cause.code, "42501", error.message));
    }
    return held.join(" ");
  }

  const all = Object.keys(powers).join(" ");
  assert.equal(await powersOf(appOf(project.db)), all);
  assert.equal(await powersOf(await operator(project, "ops")), all.replace(" read", ""));
  assert.equal(await powersOf(await operator(project, "editor")), "allHealth health");
  assert.equal(await powersOf(manager), "members select deselect add refreshOwn eraseOwn health read");
  assert.equal(await powersOf(await tenant(project, { workspace, role: "reader" })), "health read");
  for (const outsider of [await tenant(project), appOf(project.anon)]) assert.equal(await powersOf(outsider), "");
});

Deno.test("a player can neither make nor join a workspace, and a membership ends at once", async () => {
  const [member, player] = [await tenant(project), await signUp(project)];
  const { workspace } = member;
  const user_id = (await player.db.auth.getUser()).data.user.id;
  assert.equal((await player.db.from("workspaces").insert({ name: "Mine" })).error.code, "42501");
  const joining = await player.db.from("workspace_members").insert({
    workspace_id: workspace,
    user_id,
    role: "manager",
  });
  assert.equal(joining.error.code, "42501");
  assert.deepEqual(await player.workspaces.list(), []);
  assert.deepEqual((await member.workspaces.list()).map(({ id, role, members }) => [id, role, members]), [[
    workspace,
    "manager",
    1,
  ]]);

  await project.sql("update auth.users set banned_until = now() + interval '1 day'");
  await assert.rejects(titles(member), /in no workspace/);
  await project.sql("update auth.users set banned_until = null");
  assert.deepEqual(await titles(member), []);
  await appOf(project.db).workspaces.setMember(workspace, member.email);
  await assert.rejects(titles(member), /in no workspace/);
});

Deno.test("a catalog feed is fetched once while any tenant selects it, whatever a sync does", async () => {
  await using site = serveSite({ "/feed": feedOf(BRIDGE) });
  const listed = source("niche", { feedUrl: site.url("/feed"), ingestEnabled: false });
  await project.sync(listed);
  const fetches = async () => (await project.ingest(), site.requests.splice(0).length);
  const [ann, bob] = [await tenant(project), await tenant(project)];
  assert.equal(await fetches(), 0);

  assert.equal(await ann.workspaces.selectSources(ann.workspace, ["niche", "niche"]), 1);
  assert.equal(await bob.workspaces.addSource(bob.workspace, { url: site.url("/feed") }), "niche");
  assert.equal(await fetches(), 1);
  await project.sync({ ...listed, id: "renamed" });
  await project.work();
  assert.deepEqual([await fetches(), await titles(ann), await titles(bob)], [1, [BRIDGE.title], [BRIDGE.title]]);

  assert.equal(await ann.workspaces.deselectSources(ann.workspace, ["renamed"]), 1);
  assert.deepEqual([await fetches(), await titles(ann)], [1, []]);
  await project.sql("update source_catalog_entries set active = false");
  assert.equal(await fetches(), 0);
  await assert.rejects(ann.workspaces.selectSources(ann.workspace, ["renamed"]), /no active source renamed/);
  await project.sync({ ...listed, id: "renamed" });
  assert.equal(await fetches(), 1);
  await appOf(project.db).workspaces.erase(bob.workspace);
  assert.equal(await fetches(), 0);
});

Deno.test("a site whose feed the catalog has gives way to that source", async () => {
  await using site = serveSite({
    "/": () => new Response('<html><link rel="alternate" type="application/rss+xml" href="/feed">'),
    "/feed": feedOf(BRIDGE),
  });
  await project.sync(source("niche", { feedUrl: site.url("/feed"), ingestEnabled: false }));
  const ann = await tenant(project);
  const { workspace } = ann;
  await ann.workspaces.addSource(workspace, { url: site.url() });
  await project.ingest();
  await project.work();
  assert.deepEqual((await ann.sources.listHealth({ workspace })).sources.map(({ id }) => id), ["niche"]);
  assert.deepEqual(await titles(ann), [BRIDGE.title]);

  site.requests.length = 0;
  await project.ingest();
  assert.deepEqual(site.requests.map(({ path }) => path), ["/feed"]);
});

Deno.test("a tenant reads what its sources carried, even where another source brought it first", async () => {
  const weir = {
    url: "https://own.example/weir",
    title: "Ouzel weir bursts",
    summary: "The Ouzel weir burst in 3 places on Monday.",
  };
  await using site = serveSite({
    "/": () => new Response('<html><link rel="alternate" type="application/rss+xml" href="/news.xml">'),
    "/news.xml": feedOf(weir),
  });
  await project.push([BRIDGE, COMET], { source: "first" });
  await project.push([BRIDGE], { source: "second" });
  const ann = await tenant(project);
  const { workspace, reader } = ann;
  await ann.workspaces.selectSources(workspace, ["second"]);
  await ann.workspaces.addSource(workspace, { url: site.url() });
  await project.ingest();
  await project.work();

  const expected = [weir.title, BRIDGE.title];
  assert.deepEqual(await titles(ann), expected);
  const { articles } = await reader.searchArticles("weir or bridge or comet", { workspace });
  assert.deepEqual(articles.map(({ title }) => title), expected);
  const { changes } = await reader.getChanges({ workspace });
  assert.deepEqual([...new Set(changes.flatMap(({ story }) => story?.title ?? []))].sort(), expected);
  const statements = changes.flatMap(({ fact }) => fact?.statement ?? []).join();
  assert.deepEqual([/Ouzel/, /Tarn/, /Orrin/].map((name) => name.test(statements)), [true, true, false]);
  const { facts } = await reader.listFacts({ workspace });
  assert.deepEqual(facts.map(({ id }) => id).sort(), changes.flatMap(({ fact }) => fact?.id ?? []).sort());
  assert.equal((await reader.getStory(articles[0].storyId)).facts.length, 1);
  for (const unscoped of [{ reader }, appOf(project.db)]) {
    assert.deepEqual(await titles(unscoped), [COMET.title, BRIDGE.title]);
  }
});

Deno.test("refuses a bad source, or one past the quota, and stores nothing of it", async () => {
  const { workspace, workspaces, db, sources } = await tenant(project);
  const addresses = [
    "",
    "own.example",
    "ftp://own.example/",
    "http://",
    "http://me:key@own.example/",
    "http://a\\@own.example/",
    "http://own.example/a b",
    `http://own.example/${"é".repeat(1000)}`,
    null,
  ];
  for (const url of addresses) {
    assert.match((await db.rpc("add_custom_source", { workspace, url })).error.message, /Give an http/);
  }
  for (
    const bad of [{ language: "English" }, { language: null }, { name: "n".repeat(201) }, { categories: [null] }, {
      categories: Array(21).fill("a"),
    }]
  ) {
    await assert.rejects(workspaces.addSource(workspace, { url: "http://own.example/", ...bad }), /A source has/);
  }
  await assert.rejects(workspaces.selectSources(workspace, ["absent"]), /no active source absent/);
  assert.deepEqual(await tablesHolding(project, "own.example"), []);

  await changeSetting(project.db, "max_custom_sources", "1");
  const id = await workspaces.addSource(workspace, { url: "HTTPS://Bücher.example#top" });
  assert.equal(await workspaces.addSource(workspace, { url: "https://xn--bcher-kva.example/" }), id);
  await assert.rejects(workspaces.addSource(workspace, { url: "https://more.example/" }), /may have 1 sources/);
  await sources.erase(id, { remove: true });
  await workspaces.addSource(workspace, { url: "https://more.example/" });
});

Deno.test("selects and lists more than 1,000 sources", async () => {
  const ids = Array.from({ length: 1100 }, (_, index) => `s${index}`);
  await project.sync(...ids.map((id) => source(id, { ingestEnabled: false })));
  const { workspace, workspaces, sources } = await tenant(project);
  assert.equal(await workspaces.selectSources(workspace, ids), 1100);

  const first = await sources.listHealth({ workspace, limit: 5000 });
  const second = await sources.listHealth({ workspace, limit: 5000, cursor: first.cursor });
  assert.deepEqual([...first.sources, ...second.sources].map(({ id }) => id), ids.sort());
  assert.deepEqual([second.cursor, second.totals.not_polled], [null, 1100]);
});
