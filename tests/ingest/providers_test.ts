import assert from "node:assert/strict";
import { wholeText } from "../../shared/ingest/providers/whole-text.ts";
import { changeSetting } from "../../shared/platform/settings.ts";
import { KEY, NEWS_APIS, serveNewsApi } from "../support/news-apis.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE } from "../support/samples.ts";

const project = useProject();
const useSecrets = (secrets) => project.stack.outside.secrets = secrets;
Deno.test.afterEach(() => useSecrets({}));

const stateOf = async (name) => (await project.sql("select * from news_providers where name = $1", name))[0];
const letPass = (time) =>
  project.sql(
    `update news_providers set budgeted_from = budgeted_from - $1::text::interval,
       paused_until = paused_until - $1::text::interval, last_request_at = last_request_at - $1::text::interval`,
    time,
  );

for (const [name, api] of Object.entries(NEWS_APIS)) {
  Deno.test(`${name}: stores clean, whole text, and a bad item costs only itself`, async () => {
    await using server = serveNewsApi(
      name,
      () => api.answer([null, api.article({ ...BRIDGE, url: "javascript:1" }), api.article(BRIDGE)]),
    );
    useSecrets(server.secrets);
    await changeSetting(project.db, `${name}_requests_per_day`, "2");

    const { requests, items, stored, skipped } = await project.ingest();
    assert.deepEqual([requests, items, stored, skipped], [1, 3, 1, 2]);
    const [article] = await project.rpc("export_articles", { after_id: 0, max_count: 5 });
    assert.deepEqual([article.title, article.summary, article.topic], [BRIDGE.title, BRIDGE.summary, "business"]);
    assert.equal(Date.parse(article.publishedAt), Date.parse("2026-10-13T05:33:00Z"));
    assert.deepEqual(await project.column("select provider from articles"), [name]);
  });

  Deno.test(`${name}: is dealt its own root slugs in turn, whatever aliases are added`, async () => {
    await project.sql(
      `insert into topic_category_aliases (external_slug, provider, topic_category_id)
       select 'zorbing', $1, id from topic_categories where slug = 'sports'`,
      name,
    );
    await project.rpc("declare_provider_keys", { key_hashes: { [name]: "x" } });
    const dealt = [];
    for (const _ of api.categories.split(" ").concat("again")) {
      dealt.push((await project.rpc("claim_provider_request", { provider: name })).category);
      await letPass("1 hour");
    }
    assert.equal(dealt.join(" "), `${api.categories} business`);
  });

  Deno.test(`${name}: tells a bad key, a spent quota, a rate limit and a fault apart, and pauses for each`, async () => {
    const answers = { ...api, failed: () => new Response("<html>Bad gateway", { status: 502 }) };
    for (const status of ["bad_key", "quota_spent", "rate_limited", "failed"]) {
      await using server = serveNewsApi(name, answers[status]);
      useSecrets(server.secrets);
      await project.ingest();
      await project.ingest();
      assert.deepEqual([(await stateOf(name)).status, server.asked.length], [status, 1]);
      await letPass("25 hours");
    }
    assert.ok(!JSON.stringify([await stateOf(name), await project.sql("table function_runs")]).includes(KEY));
  });
}

Deno.test("no key, no request; and a corrected key is used at once", async () => {
  await using server = serveNewsApi("newsapi", () => NEWS_APIS.newsapi.answer([]));
  useSecrets({ NEWSAPI_BASE_URL: server.url() });
  await project.ingest();
  assert.deepEqual(server.asked, []);

  useSecrets({ ...server.secrets, NEWSAPI_API_KEY: "mistyped" });
  await project.ingest();
  useSecrets(server.secrets);
  assert.equal((await project.ingest()).requests, 6);
  assert.equal((await stateOf("newsapi")).status, "ok");
});

Deno.test("a withdrawn article is no news, and the provider's own alias files the rest", async () => {
  const { answer, article } = NEWS_APIS.newsapi;
  const withdrawn = { ...article(BRIDGE), title: "[Removed]", description: "[Removed]", url: "https://removed.com" };
  await using server = serveNewsApi(
    "newsapi",
    (category) => answer(category === "health" ? [withdrawn, article(BRIDGE)] : []),
  );
  const refile = (slug) =>
    project.sql(
      `update topic_category_aliases set topic_category_id = (select id from topic_categories where slug = $1)
       where provider = 'newsapi' and external_slug = 'health'`,
      slug,
    );
  useSecrets(server.secrets);
  await refile("society");
  await project.ingest().finally(() => refile("science"));
  assert.deepEqual((await project.rpc("export_articles", { after_id: 0, max_count: 5 })).map(({ topic }) => topic), [
    "society",
  ]);
});

Deno.test("the budget is spread over the day and holds in any 24 hours, however many workers ask", async () => {
  await changeSetting(project.db, "newsapi_requests_per_day", "30");
  await using server = serveNewsApi("newsapi", () => NEWS_APIS.newsapi.answer([]));
  useSecrets(server.secrets);
  const byHour = [];
  for (let hour = 0; hour <= 24; hour += 2) {
    await Promise.all([project.call("ingest"), project.call("ingest"), project.call("ingest")]);
    byHour.push(server.asked.splice(0).length);
    await letPass("2 hours");
  }
  const [first, ...later] = byHour;
  const total = byHour.reduce((sum, count) => sum + count);
  assert.ok(
    first === 7 && later.every((count) => count === 1 || count === 2) && total >= 28 && total <= 30,
    `${byHour}`,
  );
});

Deno.test("GNews is asked one category at a time, and not again within a second", async () => {
  await using server = serveNewsApi("gnews", () => NEWS_APIS.gnews.answer([]));
  useSecrets(server.secrets);
  await changeSetting(project.db, "gnews_requests_per_day", "4");
  assert.equal((await project.ingest()).requests, 2);
  const [pause] = await project.column(
    "select extract(epoch from paused_until - last_request_at)::float8 from news_providers where name = 'gnews'",
  );
  assert.ok(pause > 1);
});

Deno.test("a redirect does not take the key elsewhere", async () => {
  await using elsewhere = serveNewsApi("newsapi", () => NEWS_APIS.newsapi.answer([]));
  await using server = serveNewsApi("newsapi", () => Response.redirect(elsewhere.url("/v2/top-headlines"), 302));
  useSecrets(server.secrets);
  assert.deepEqual([(await project.ingest()).failedRequests, elsewhere.asked], [1, []]);
});

Deno.test("half sentences and repeats are left out", () => {
  assert.equal(
    wholeText("It rained. The river rose to…", "It rained. Dr. Vale left.\r\nThen [+12 chars]"),
    "It rained.\nDr. Vale left.",
  );
  assert.equal(wholeText("A standfirst with no stop", "<ul><li>Only a st… [+99 chars]"), "A standfirst with no stop");
});

Deno.test("the probe that ends a deploy makes a new key known to the schedules", async () => {
  useSecrets({ NEWSAPI_API_KEY: KEY });
  const { innerUrl, fetch, keys } = project.stack;
  await fetch(`${innerUrl}/functions/v1/ingest?probe=true`, { method: "POST", headers: { apikey: keys.secretKey } });
  assert.deepEqual(await project.column("select due_providers from backlog"), [1]);
});
