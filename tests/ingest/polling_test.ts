import assert from "node:assert/strict";
import { pollDueSources } from "../../shared/ingest/polling/poll-due-sources.ts";
import { eventually, serveSite } from "../support/network.ts";
import { useProject } from "../support/project.ts";
import { hoursAgo, rss, source } from "../support/samples.ts";

const project = useProject();
const feedOf = (...titles) => rss(titles.map((title) => ({ title, link: `https://news.example/${title}` })));
const syncAll = (site) =>
  project.sync(...Object.keys(site.pages).map((path) => source(path.slice(1), { feedUrl: site.url(path) })));
const claim = () => project.rpc("claim_due_sources", { max_count: 50, max_per_host: 4 });
const minutesToNextPoll = async () =>
  (await project.column("select extract(epoch from next_poll_at - now())::float8 / 60 from source_health"))[0];

Deno.test("polls only what is enabled and due", async () => {
  await using site = serveSite({ "/on": feedOf("a"), "/off": feedOf("b") });
  await project.sync(
    source("on", { feedUrl: site.url("/on") }),
    source("off", { feedUrl: site.url("/off"), ingestEnabled: false }),
  );
  await project.ingest({ force: false });
  await project.ingest({ force: false });
  assert.deepEqual(site.requests.map(({ path }) => path), ["/on"]);
});

Deno.test("sends back each validator, and keeps them through a 304", async () => {
  const headers = { "etag": '"v1"', "last-modified": "Sat, 02 Jan 2027 08:00:00 GMT" };
  await using site = serveSite({
    "/a": (request) =>
      request.headers.has("if-none-match")
        ? new Response(null, { status: 304 })
        : new Response(feedOf("a"), { headers }),
  });
  await syncAll(site);
  await project.ingest();
  await project.ingest();

  assert.equal((await project.ingest()).unchanged, 1);
  const sent = site.requests[2].headers;
  assert.deepEqual([sent.get("if-none-match"), sent.get("if-modified-since")], Object.values(headers));
  assert.match(sent.get("user-agent"), /^Factloom/);
});

Deno.test("does not read a body again that has not changed", async () => {
  await using site = serveSite({ "/a": feedOf("a") });
  await syncAll(site);
  await project.ingest();
  const { unchanged, items } = await project.ingest();
  assert.deepEqual([unchanged, items], [1, 0]);
});

Deno.test("records the health of each source, and one failure costs no other", async () => {
  await using site = serveSite({
    "/empty": rss([]),
    "/good": feedOf("a"),
    "/missing": undefined,
    "/page": "<html>Hi</html>",
  });
  await syncAll(site);
  await project.ingest();
  await project.ingest();
  assert.deepEqual(
    (await project.sql("select id, status, last_error_code from source_health order by id")).map(Object.values),
    [
      ["empty", "empty_parse", "empty"],
      ["good", "ok", null],
      ["missing", "failed", "http_status"],
      ["page", "failed", "not_a_feed"],
    ],
  );
});

Deno.test("backs off while a feed fails, obeys Retry-After, and recovers unaided", async () => {
  await using site = serveSite({ "/a": undefined });
  await syncAll(site);
  await project.ingest();
  assert.ok(await minutesToNextPoll() < 8);
  await project.ingest();
  await project.ingest();
  assert.ok(await minutesToNextPoll() > 15);

  site.pages["/a"] = () => new Response(null, { status: 429, headers: { "retry-after": "36000" } });
  await project.ingest();
  assert.ok(await minutesToNextPoll() > 595);

  site.pages["/a"] = feedOf("a");
  assert.equal((await project.ingest()).stored, 1);
  assert.deepEqual(await project.sql("select status, consecutive_failures, last_error_message from source_health"), [
    { status: "ok", consecutive_failures: 0, last_error_message: null },
  ]);
});

Deno.test("a feed that the database refuses costs no other, and is read again next time", async () => {
  await using site = serveSite({ "/a": feedOf("a"), "/b": feedOf("poison"), "/c": feedOf("c") });
  await syncAll(site);
  await project.sql("alter table articles add constraint refuses check (title <> 'poison')");
  const { stored, failed } = await project.ingest();
  await project.sql("alter table articles drop constraint refuses");

  assert.deepEqual([stored, failed], [2, 1]);
  assert.equal((await project.ingest()).stored, 1);
});

Deno.test("makes at most two requests at once to one host", async () => {
  let open = 0;
  let peak = 0;
  const slowFeed = async () => {
    peak = Math.max(peak, ++open);
    await new Promise((resolve) => setTimeout(resolve, 20));
    open--;
    return new Response(rss([]));
  };
  await using site = serveSite(Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`/f${index}`, slowFeed])));
  await syncAll(site);
  assert.equal((await project.ingest()).polled, 12);
  assert.ok(peak <= 2);
});

Deno.test("an expired lease is claimed again, and its first holder can no longer commit", async () => {
  await project.sync(source("a"));
  const [first] = await claim();
  assert.deepEqual(await claim(), []);
  await project.sql("update source_catalog_entries set leased_until = now() - interval '1 second'");
  const [second] = await claim();

  const record = ({ sourceId, leaseToken }) =>
    project.rpc("record_polls", { polls: [{ sourceId, leaseToken, status: "ok" }] });
  assert.deepEqual((await record(first)).sourceIds, []);
  assert.deepEqual((await record(second)).sourceIds, [second.sourceId]);
});

Deno.test("claims nothing past the CPU budget, and hands back what it has no time to read", async () => {
  const meter = { usedMs: 1300 };
  await using site = serveSite({ "/a": () => (meter.usedMs = 1700, new Response(feedOf("a"))) });
  await syncAll(site);

  await pollDueSources(project.platform(meter));
  assert.equal(site.requests.length, 0);

  meter.usedMs = 0;
  await pollDueSources(project.platform(meter));
  assert.equal(site.requests.length, 1);
  assert.deepEqual(await project.sql("select due_sources, leased_sources from backlog"), [{
    due_sources: 1,
    leased_sources: 0,
  }]);
});

Deno.test("an article takes the most specific topic among its tags and its source's categories", async () => {
  const tagged = (title, ...tags) => ({
    title,
    link: `https://news.example/${title}`,
    category: tags.join("</category><category>"),
  });
  await using site = serveSite({
    "/a": rss([tagged("a", "Jane Doe", "Tennis"), tagged("b", "News"), tagged("c", "Travel")]),
  });
  await project.sync(source("a", { feedUrl: site.url("/a"), categories: ["sport"] }));
  await project.ingest();
  assert.deepEqual(
    await project.column(
      "select slug from articles join topic_categories t on t.id = topic_category_id order by title",
    ),
    ["tennis", "sports", "travel"],
  );
});

const datedFeed = (...ages) =>
  rss(ages.map((hours) => ({ title: `t${hours}`, link: `https://news.example/${hours}`, pubDate: hoursAgo(hours) })));
const assertBetween = (value, low, high) => assert.ok(value >= low && value <= high, `${value}`);

Deno.test("polls a busy feed often and a quiet one seldom, within the two settings", async () => {
  await using site = serveSite({ "/a": undefined });
  await syncAll(site);
  for (const [ages, minutes] of [[[0.1, 0.2, 0.3], 15], [[2, 4, 6, 8], 60], [[900, 2000], 360]]) {
    site.pages["/a"] = datedFeed(...ages);
    await project.ingest();
    await project.ingest();
    assertBetween(await minutesToNextPoll(), minutes - 1, minutes * 1.1 + 2);
  }
});

Deno.test("waits for as long as Cache-Control says, up to the longest interval", async () => {
  await using site = serveSite({ "/a": undefined });
  await syncAll(site);
  for (
    const [headers, minutes] of [
      [{ "cache-control": "public, max-age=7200", "age": "3600" }, 60],
      [{ "cache-control": "no-cache, max-age=7200" }, 15],
      [{ "cache-control": "s-maxage=7200" }, 15],
      [{ "expires": new Date(hoursAgo(-2)).toUTCString() }, 120],
      [{ "cache-control": "max-age=31536000" }, 360],
    ]
  ) {
    site.pages["/a"] = () => new Response(feedOf("a"), { headers });
    await project.ingest();
    assertBetween(await minutesToNextPoll(), minutes - 1, minutes * 1.1 + 2);
  }
});

Deno.test("stores a changed ETag though Last-Modified stays the same", async () => {
  let version = 0;
  await using site = serveSite({
    "/a": () =>
      new Response(feedOf(`v${++version}`), {
        headers: { "etag": `"${version}"`, "last-modified": "Fri, 01 Jan 2027 00:00:00 GMT" },
      }),
  });
  await syncAll(site);
  for (let poll = 0; poll < 3; poll++) assert.equal((await project.ingest()).stored, 1);
  assert.deepEqual(site.requests.map(({ headers }) => headers.get("if-none-match")), [null, '"1"', '"2"']);
});

Deno.test("finds the news of a server that answers 304 though it has changed", async () => {
  let titles = ["a"];
  await using site = serveSite({
    "/a": ({ headers }) =>
      headers.has("if-none-match")
        ? new Response(null, { status: 304 })
        : new Response(feedOf(...titles), { headers: { etag: "x" } }),
  });
  await syncAll(site);
  await project.ingest();
  titles = ["a", "b"];
  for (let poll = 1; poll < 10; poll++) await project.ingest();
  assert.deepEqual(await project.column("select title from articles order by 1"), ["a", "b"]);
});

Deno.test("notes where a feed has moved for good, but not for a while", async () => {
  const redirect = (status, location) => () => new Response(null, { status, headers: { location } });
  await using site = serveSite({ "/moved": redirect(301, "/new"), "/away": redirect(302, "/moved") });
  await syncAll(site);
  Object.assign(site.pages, { "/new": redirect(307, "/mirror"), "/mirror": feedOf("a") });
  await project.ingest();
  assert.deepEqual(await project.column("select moved_to from source_health order by id"), [null, site.url("/new")]);

  site.pages["/moved"] = undefined;
  await project.ingest();
  assert.deepEqual(await project.column("select moved_to from source_health where status = 'ok'"), [site.url("/new")]);
});

Deno.test("a 429 rests the whole host, and no other", async () => {
  const limit = () => new Response(null, { status: 429, headers: { "retry-after": "1800" } });
  await using busy = serveSite(Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`/f${index}`, limit])));
  await using other = serveSite({ "/": feedOf("a") }, "127.0.0.2");
  await project.sync(
    ...Object.keys(busy.pages).map((path) => source(path.slice(1), { feedUrl: busy.url(path) })),
    source("other", { feedUrl: other.url("/") }),
  );
  assert.equal((await project.ingest()).stored, 1);
  assert.ok(busy.requests.length <= 2);
  assert.deepEqual(
    await project.column("select id from source_health where next_poll_at < now() + interval '29 minutes'"),
    ["other"],
  );
});

Deno.test("stores the other feeds while one is still dripping", async () => {
  const end = Promise.withResolvers();
  const drip = new ReadableStream({ pull: (stream) => end.promise.then(() => stream.close()) });
  await using site = serveSite({
    "/a-slow": () => new Response(drip),
    "/b": feedOf("b"),
    "/c": feedOf("c"),
    "/d": feedOf("d"),
  });
  await syncAll(site);
  const ingesting = project.ingest();
  await eventually(async () => (await project.sql("table articles")).length === 3, 10_000).finally(end.resolve);
  assert.equal((await ingesting).failed, 1);
});

Deno.test("a host with a thousand due feeds leaves room for one that fell due later", async () => {
  await project.sync(
    ...Array.from({ length: 1000 }, (_, index) => source(`s${index}`, { feedUrl: `https://big.example/${index}` })),
    source("small"),
  );
  await project.sql("update source_catalog_entries set next_poll_at = now() - interval '1 hour' where id <> 'small'");
  const hostsOf = (sources) => sources.map(({ host }) => host);
  assert.deepEqual(hostsOf([...await claim(), ...await claim(), ...await claim()]), [
    ...Array(4).fill("big.example"),
    "small.example",
  ]);
});

Deno.test("a name that does not resolve is tried again, at most six hours apart", async () => {
  await project.sync(source("a"));
  await project.ingest();
  await project.sql("update source_catalog_entries set consecutive_failures = 5000");
  await project.ingest();
  assert.deepEqual(await project.column("select last_error_code from source_health"), ["dns"]);
  assertBetween(await minutesToNextPoll(), 280, 435);
});

Deno.test("large feeds that would not fit in memory together are all read in the end", async () => {
  const large = (title) =>
    rss([{ title, link: `https://news.example/${title}` }], `<docs>${"x".repeat(9_000_000)}</docs>`);
  await using sites = new AsyncDisposableStack();
  const urls = [1, 2, 3, 4, 5].map((host) =>
    sites.use(serveSite({ "/": large(`t${host}`) }, `127.0.0.${host}`)).url("/")
  );
  await project.sync(...urls.map((feedUrl, index) => source(`s${index}`, { feedUrl })));
  const { stored, failed } = await project.ingest();
  assert.deepEqual([stored, failed], [5, 0]);
});
