import assert from "node:assert/strict";
import { pollDueSources } from "../../shared/ingest/poll-due-sources.ts";
import { serveSite } from "../support/network.ts";
import { useProject } from "../support/project.ts";
import { rss, source } from "../support/samples.ts";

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
      ["empty", "empty_parse", null],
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
  assert.ok(await minutesToNextPoll() < 7);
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
