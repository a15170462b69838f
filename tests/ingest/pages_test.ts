import assert from "node:assert/strict";
import { mainTextOf } from "../../shared/ingest/pages/main-text.ts";
import { changeSetting } from "../../shared/platform/settings.ts";
import { serveSite } from "../support/network.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE } from "../support/samples.ts";

const project = useProject();
const SUMMARY = "The Tarn Bridge reopened after 14 months of flood repairs.";
const DETAIL = "Engineers replaced 212 oak beams in Upper Tarn.";
const PAGE =
  `<!doctype html><html><head><title>Bridge</title></head><body><nav><a href="/">Home page of 300 Things</a></nav>
  <article><p>${SUMMARY}</p><p>${DETAIL}</p><p>${
    "and so the work went on, as work does, ".repeat(20)
  }</p></article></body></html>`;
const page = (html = PAGE) => () => new Response(html, { headers: { "content-type": "text/html" } });

const facts = () => project.column("select statement from fact_records where status = 'validated' order by 1");
async function report(site, ...paths) {
  await project.push(paths.map((path) => ({ title: BRIDGE.title, summary: SUMMARY, url: site.url(path) })));
  return project.work();
}
const switchOn = () => changeSetting(project.db, "fetch_article_pages", "on");

Deno.test("no page is fetched unless the setting is on", async () => {
  await using site = serveSite({ "/a": page() });
  await report(site, "/a");
  assert.deepEqual([site.requests, await facts()], [[], [SUMMARY]]);
});

Deno.test("a page adds its facts, with quotes that can be found, and stays out of the snippet and the export", async () => {
  await using site = serveSite({ "/a": page() });
  await switchOn();
  assert.equal((await report(site, "/a")).pagesRead, 1);
  assert.deepEqual(await facts(), [DETAIL, SUMMARY]);
  assert.deepEqual(
    await project.column(
      "select substr(body, quote_start + 1, length(quote)) = quote from fact_evidence join article_texts using (article_id)",
    ),
    [true, true],
  );
  assert.deepEqual(await project.column("select snippet from articles"), [SUMMARY]);
  assert.equal((await project.rpc("export_articles", { after_id: 0, max_count: 1 }))[0].summary, SUMMARY);
});

Deno.test("an edit has the page read again, and a fact stands until the page no longer says it", async () => {
  await using site = serveSite({ "/a": page() });
  await switchOn();
  await report(site, "/a");
  site.pages["/a"] = page(PAGE.replace("212", "120"));
  await project.push([{ title: `${BRIDGE.title} (corrected)`, summary: SUMMARY, url: site.url("/a") }]);
  assert.deepEqual(await facts(), [DETAIL, SUMMARY]);
  await project.work();
  assert.deepEqual(await facts(), [DETAIL.replace("212", "120"), SUMMARY]);
});

Deno.test("only the first three articles of a story have their pages read", async () => {
  await using site = serveSite();
  await switchOn();
  await report(site, "/1", "/2", "/3", "/4", "/5");
  assert.equal(site.requests.filter(({ path }) => path !== "/robots.txt").length, 3);
  assert.equal((await project.sql("table fact_evidence")).length, 5);
});

Deno.test("a page that robots.txt forbids is not fetched, and its summary still yields facts", async () => {
  await using site = serveSite({ "/robots.txt": "User-agent: *\nDisallow: /a", "/a": page() });
  await switchOn();
  await report(site, "/a");
  assert.deepEqual([site.requests.map(({ path }) => path), await facts()], [["/robots.txt"], [SUMMARY]]);
});

Deno.test("a 429 puts the page off, and in the end it is given up", async () => {
  await using site = serveSite({ "/a": () => new Response(null, { status: 429 }) });
  await switchOn();
  await report(site, "/a");
  for (let tries = 0; tries < 2; tries++) {
    assert.deepEqual(await facts(), []);
    await project.sql("update private.wanted_pages set not_before = now()");
    await project.work();
  }
  assert.deepEqual(await facts(), [SUMMARY]);
});

Deno.test("a page built to be slow gives no text", () => {
  for (
    const html of [
      "<div>".repeat(100_000),
      "<p>Words, words.</p>".repeat(50_000),
      "<div>".repeat(400) + "<p>Words.</p>".repeat(5000),
    ]
  ) {
    assert.equal(mainTextOf(html), "");
  }
});
