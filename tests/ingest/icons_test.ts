import assert from "node:assert/strict";
import { findIcons } from "../../shared/ingest/icons/find-icons.ts";
import { declaredIcons } from "../../shared/ingest/icons/icon-links.ts";
import { changeSetting } from "../../shared/platform/settings.ts";
import { serveSite } from "../support/network.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE, source } from "../support/samples.ts";
import { appOf, feedOf, tenant } from "../support/tenants.ts";

const project = useProject();
const typed = (type, body) => () => new Response(body, { headers: { "content-type": type } });
const IMAGE = typed("image/png", "\x89PNG");
const search = async () => (await findIcons(project.platform())).report;
const icons = () => project.column("select icon_url from source_catalog_entries order by id");
const daysPass = (days) =>
  project.sql(
    "update private.icon_searches set due_at = due_at - make_interval(days => $1), leased_until = null",
    days,
  );

async function pollFeedOf(site) {
  site.pages["/feed"] = feedOf(BRIDGE);
  await project.sync(source("a", { feedUrl: site.url("/feed") }));
  await project.ingest();
  site.requests.length = 0;
}

Deno.test("prefers the declared icon of a useful size, and keeps only http links", () => {
  const html = `<base href="/static/"><link rel="SHORTCUT ICON" href="small.ico"><link rel="mask-icon" href="mask.svg">
    <link rel="icon" href="javascript:alert(1)" sizes="96x96"><link rel="icon" href="data:image/png;base64,AA"><link rel="icon">
    <link rel="apple-touch-icon" href="//cdn.example/touch.png"><link rel="icon" sizes="128x128" href="good.png">`;
  assert.deepEqual(declaredIcons(html, "https://a.example/"), [
    "https://a.example/static/good.png",
    "https://cdn.example/touch.png",
    "https://a.example/static/small.ico",
  ]);
});

Deno.test("readers are given the stored icon, which outlasts a sync and an outage", async () => {
  await using site = serveSite({
    "/": typed("text/html", '<link rel="icon" sizes="96x96" href="/broken.png"><link rel="icon" href="/icon.png">'),
    "/icon.png": IMAGE,
  });
  await pollFeedOf(site);
  await project.work();
  assert.deepEqual(site.requests, []);
  assert.deepEqual([await search(), await search()], [{ found: 1 }, {}]);

  await project.sync(source("renamed", { feedUrl: site.url("/feed") }));
  site.pages["/"] = () => new Response(null, { status: 503 });
  await daysPass(91);
  assert.deepEqual(await search(), { failed: 1 });

  const { workspace, workspaces, sources } = await tenant(project);
  await workspaces.selectSources(workspace, ["renamed"]);
  const given = [
    (await appOf(project.anon).reader.searchArticles("bridge")).articles,
    (await sources.listHealth({ workspace })).sources,
  ];
  assert.deepEqual(given.flat().map(({ iconUrl }) => iconUrl), Array(2).fill(site.url("/icon.png")));
});

Deno.test("a page in place of an icon is a miss, which is remembered for a month", async () => {
  await using site = serveSite({ "/favicon.ico": typed("image/x-icon", "<!DOCTYPE html><p>Not found") });
  await pollFeedOf(site);
  assert.deepEqual(await search(), { missing: 1 });
  site.pages["/favicon.ico"] = IMAGE;
  await daysPass(29);
  assert.deepEqual([await search(), await icons()], [{}, [null]]);
  await daysPass(2);
  assert.deepEqual([await search(), await icons()], [{ found: 1 }, [site.url("/favicon.ico")]]);
});

Deno.test("obeys robots.txt and a 429, and keeps off a host that polls need", async () => {
  await using site = serveSite({ "/robots.txt": "User-agent: *\nDisallow: /", "/favicon.ico": IMAGE });
  const paths = async () => (await search(), site.requests.splice(0).map(({ path }) => path));
  await pollFeedOf(site);
  for (const column of ["rests_until", "leased_until", "next_poll_at"]) {
    await project.sql(`update source_catalog_entries set ${column} = now() + interval '20 seconds'`);
    assert.deepEqual(await paths(), [], column);
    await project.sql(
      "update source_catalog_entries set rests_until = null, leased_until = null, next_poll_at = 'infinity'",
    );
  }
  assert.deepEqual(await paths(), ["/robots.txt"]);

  Object.assign(site.pages, { "/robots.txt": undefined, "/": () => new Response(null, { status: 429 }) });
  await daysPass(31);
  assert.deepEqual(await paths(), ["/robots.txt", "/"]);
});

Deno.test("looks at no site until its feed has answered, unless told to, and then at each once", async () => {
  await using stack = new AsyncDisposableStack();
  const sites = Array.from(
    { length: 25 },
    (_, index) => stack.use(serveSite({ "/favicon.ico": IMAGE }, `127.0.1.${index + 1}`)),
  );
  await project.sync(
    ...sites.flatMap((site, index) =>
      ["a", "b"].map((name) => source(`${name}${index}`, { siteUrl: site.url(`/${name}`), ingestEnabled: false }))
    ),
  );
  const wakeUps =
    async () => (await project.sql("select private.wake_icons()"),
      project.column("delete from net.http_request_queue returning body"));
  await project.rpc("connect_schedules", { project_url: project.stack.innerUrl, secret_key: "key" });
  assert.deepEqual([await wakeUps(), await search()], [[], {}]);

  await changeSetting(project.db, "find_icons", "all");
  assert.deepEqual([await wakeUps(), await search(), await wakeUps()], [[{ icons: true }], { found: 25 }, []]);
  assert.equal((await icons()).filter(Boolean).length, 50);
  assert.ok(sites.every(({ requests }) => requests.length === 3));
});
