import assert from "node:assert/strict";
import { pollDueSources } from "../../shared/ingest/polling/poll-due-sources.ts";
import { serveSite } from "../support/network.ts";
import { useProject } from "../support/project.ts";
import { rss, source } from "../support/samples.ts";

const project = useProject();
const FEED = rss([{ title: "From the feed", link: "https://news.example/feed-item" }]);
const HOME = `<!doctype html><title>News</title>
  <link rel=alternate type="application/rss+xml" title="Comments" href="/comments">
  <link rel="alternate" type="application/rss+xml" href="feed?a=1&amp;b=2"><p>Welcome`;
const NEWS_SITEMAP = `<urlset xmlns:n="http://www.google.com/schemas/sitemap-news/0.9">
  <url><loc>https://news.example/about</loc></url>
  <url><loc>https://news.example/a</loc><n:news><n:publication><n:language>en</n:language></n:publication>
    <n:publication_date>2026-12-31T10:00:00+01:00</n:publication_date><n:title>From the sitemap</n:title></n:news></url>
</urlset>`;

async function scrape(site) {
  await project.sync(source("site", { type: "scraper", feedUrl: site.url("/") }));
  site.requests.length = 0;
  await project.ingest();
  return {
    titles: await project.column("select title from articles order by id"),
    error: (await project.column("select last_error_code from source_health"))[0],
    paths: site.requests.map(({ path }) => path),
  };
}

Deno.test("follows the feed that a site advertises, and goes straight to it next time", async () => {
  await using site = serveSite({ "/": HOME, "/feed": FEED });
  assert.deepEqual(await scrape(site), {
    titles: ["From the feed"],
    error: null,
    paths: ["/robots.txt", "/", "/feed"],
  });
  assert.deepEqual((await scrape(site)).paths, ["/robots.txt", "/feed"]);
});

Deno.test("when the feed has gone, finds the news sitemap through robots.txt and an index", async () => {
  await using site = serveSite({ "/": HOME, "/feed": FEED });
  await scrape(site);
  const listed = ["/pages.xml", "/tags.xml", "/news.xml"].map((path) =>
    `<sitemap><loc>${site.url(path)}</loc></sitemap>`
  );
  Object.assign(site.pages, {
    "/feed": undefined,
    "/robots.txt": `Sitemap: ${site.url("/index.xml")}`,
    "/index.xml": `<sitemapindex>${listed.join("")}</sitemapindex>`,
    "/news.xml": NEWS_SITEMAP,
  });
  const { titles, error } = await scrape(site);
  assert.deepEqual([titles, error], [["From the feed", "From the sitemap"], null]);

  site.pages["/news-2.xml"] = NEWS_SITEMAP.replace("example/a<", "example/b<");
  site.pages["/index.xml"] = `<sitemapindex><sitemap><loc>${site.url("/news-2.xml")}</loc></sitemap></sitemapindex>`;
  const later = await scrape(site);
  assert.deepEqual([later.titles.length, later.paths], [3, ["/robots.txt", "/index.xml", "/news-2.xml"]]);
});

Deno.test("keeps a feed that it has found through a passing failure", async () => {
  await using site = serveSite({ "/": HOME, "/feed": FEED });
  await scrape(site);
  site.pages["/feed"] = () => new Response(null, { status: 500 });
  assert.deepEqual((await scrape(site)).paths, ["/robots.txt", "/feed"]);
  site.pages["/feed"] = FEED;
  assert.deepEqual(await scrape(site), { titles: ["From the feed"], error: null, paths: ["/robots.txt", "/feed"] });
});

Deno.test("fetches nothing that robots.txt forbids, even behind a redirect, or while robots.txt fails", async () => {
  await using site = serveSite({
    "/": HOME,
    "/feed": () => Response.redirect(site.url("/private/feed")),
    "/private/feed": FEED,
  });
  for (
    const [robots, error, paths] of [
      ["User-agent: *\nAllow: /\n\nUser-agent: factloom\nDisallow: /", "robots", ["/robots.txt"]],
      ["User-agent: *\nDisallow: /private/", "no_feed_found", ["/robots.txt", "/", "/feed"]],
      [() => new Response(null, { status: 503 }), "http_status", ["/robots.txt"]],
    ]
  ) {
    site.pages["/robots.txt"] = robots;
    assert.deepEqual(await scrape(site), { titles: [], error, paths });
  }
});

Deno.test("an index that lists itself ends the search", async () => {
  await using site = serveSite({ "/": "<p>Nothing here" });
  site.pages["/robots.txt"] = `Sitemap: ${site.url("/index.xml")}`;
  site.pages["/index.xml"] = `<sitemapindex><sitemap><loc>${site.url("/index.xml")}</loc></sitemap></sitemapindex>`;
  assert.equal((await scrape(site)).error, "no_feed_found");
});

Deno.test("a search that its worker breaks off is handed back, and is no failure of the site's", async () => {
  const meter = { usedMs: 0 };
  const brokenOff = () => (meter.usedMs = 2000, new Response(null, { status: 302, headers: { location: "/feed" } }));
  await using site = serveSite({ "/": HOME, "/feed": brokenOff });
  await project.sync(source("site", { type: "scraper", feedUrl: site.url("/") }));

  await pollDueSources(project.platform(meter));
  assert.deepEqual(await project.column("select status from source_health"), ["not_polled"]);
  assert.deepEqual(await project.column("select due_sources from backlog"), [1]);
});
