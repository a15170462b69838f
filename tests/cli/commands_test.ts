import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { factloom, factloomJson, launch } from "../support/cli.ts";
import { eventually, serveSite } from "../support/network.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE, catalogOf, COMET, rss, source } from "../support/samples.ts";
import { copyNewStore, scratchFolder } from "../support/stores.ts";

const project = useProject();
const folder = scratchFolder();
const here = { cwd: folder.path, env: {} };
const write = (name, text) => (writeFileSync(join(folder.path, name), text), name);
const jsonLines = (records) => records.map((record) => JSON.stringify(record)).join("\r\n");

// Reached as a hosted project is, which is also quicker than opening a store for each command.
const remote = (...args) => factloom([...args, "--remote"], here);
const remoteJson = (...args) => factloomJson([...args, "--remote"], here);

Deno.test.beforeAll(async () => {
  here.env = { SUPABASE_URL: await project.stack.listen(0), SUPABASE_SECRET_KEY: project.stack.keys.secretKey };
});
Deno.test.afterAll(folder[Symbol.dispose]);

Deno.test("an OPML file goes through to stories and facts, and a second run adds nothing", async () => {
  await using site = serveSite({ "/": rss([{ title: BRIDGE.title, link: BRIDGE.url, description: BRIDGE.summary }]) });
  const opml = write(
    "feeds.opml",
    `<opml><body><outline text="Railways"><outline text="One" xmlUrl="${site.url("/")}"/></outline></body></opml>`,
  );
  const importFeeds = () => factloomJson(["catalog", "import", opml, "--catalog", "new/feeds.json", "--enable"], here);
  assert.deepEqual((await importFeeds()).added, ["one"]);
  const written = readFileSync(join(folder.path, "new/feeds.json"), "utf8");
  await importFeeds();
  assert.equal(readFileSync(join(folder.path, "new/feeds.json"), "utf8"), written);

  await remoteJson("catalog", "sync", "--catalog", "new/feeds.json");
  assert.equal((await remoteJson("run")).work.facts, 2);
  const again = await remoteJson("run", "--force");
  assert.deepEqual([again.ingest.stored, again.work.facts], [0, 0]);

  const [story] = await remoteJson("stories", "list", "--topic", "transport");
  assert.deepEqual([story.title, story.topic], [BRIDGE.title, "railways"]);
  assert.deepEqual(await remoteJson("stories", "list", "--topic", "music"), []);
  assert.match(
    (await remote("facts", "list", "--story", story.id)).stdout,
    /“The Tarn Bridge reopened.*”\n\s+https:\/\/one/,
  );
});

Deno.test("a catalog that was edited by hand is refused until it is built", async () => {
  const file = write(
    "edited.json",
    JSON.stringify({ ...catalogOf(source("a")), sources: [source("a", { tier: "wire" })] }),
  );
  assert.match((await remote("catalog", "sync", "--catalog", file)).stderr, /catalog build/);
  await factloomJson(["catalog", "build", "--catalog", file], here);
  assert.deepEqual((await remoteJson("catalog", "sync", "--catalog", file)).added, ["a"]);
});

Deno.test("articles come out as they went in, with their story and topic", async () => {
  const article = { ...COMET, publisher: "Orrin Post", publishedAt: "2026-12-31T23:00:00.000Z", categories: ["Space"] };
  const file = write("in.jsonl", `\ufeff${jsonLines([article, { title: "No link" }])}\n\n{broken\n`);
  assert.deepEqual(await remoteJson("articles", "import", file), {
    stored: 1,
    updated: 0,
    duplicate: 0,
    erased: 0,
    skipped: [{ line: 2, reason: "url: is missing" }, { line: 4, reason: "The line is not valid JSON." }],
  });
  await remoteJson("work");
  const [storyId] = await project.column("select id from stories");
  assert.deepEqual(JSON.parse((await remote("articles", "export")).stdout), {
    ...article,
    language: "en",
    storyId,
    topic: "space",
  });
});

Deno.test("exports every article past the Data API's row cap", async () => {
  await project.push(Array.from({ length: 2001 }, (_, index) => ({ url: `https://a.example/${index}`, title: "x" })));
  assert.equal(new Set((await remote("articles", "export")).stdout.trim().split("\n")).size, 2001);
});

Deno.test("resolves a category, or prints null", async () => {
  assert.equal((await remoteJson("taxonomy", "resolve", "Politics", "--provider", "gnews")).slug, "governments");
  assert.equal(await remoteJson("taxonomy", "resolve", "nonexistent"), null);
});

Deno.test("lists and retries dead letters, and keeps escape codes from the terminal", async () => {
  await project.sql(`insert into dead_letters (kind, payload, attempts, error)
    select 'extract_facts', '{}', 3, E'\\x1b[2JBroken' from generate_series(1, 1001)`);
  assert.equal((await remoteJson("queue", "list")).deadLetters.length, 1001);
  assert.deepEqual(await remoteJson("queue", "retry", "1", "2"), { retried: 2 });
  assert.match((await remote("queue")).stdout, /999 dead letters\n.*Z {2}Broken\n/);
});

Deno.test("shows and changes settings", async () => {
  await remoteJson("config", "set", "poll_interval_minutes", "5");
  assert.equal((await remoteJson("config")).poll_interval_minutes, 5);
  assert.equal((await remote("config", "get", "readers")).stdout, "public\n");
});

Deno.test("reads a feed with no database", async () => {
  const file = write("feed.xml", rss([{ title: "A", link: "/a" }]));
  const { items } = await factloomJson(["feed", "read", file, "--base", "https://news.example/feed"], here);
  assert.equal(items[0].url, "https://news.example/a");
});

Deno.test("bad input gets one clear line and a failing exit", async () => {
  for (
    const [args, message] of [
      [["feed", "read", "missing.xml"], /no such file/],
      [["feed", "read", write("page.html", "<html></html>")], /not an RSS, Atom or JSON feed/],
      [["articles", "import", write("array.json", "[\n{}\n]")], /not JSON Lines/],
      [["status", "--db-url", "mysql://me:hunter2@db"], /postgresql:\/\//],
      [["status", "--data", ""], /empty/],
      [["stories", "list", "--limit", "many"], /whole number/],
      [["config", "set", "readers", "all", "--remote"], /one of public/],
    ]
  ) {
    const { code, stdout, stderr } = await factloom(args, here);
    assert.deepEqual([code, stdout], [1, ""], args.join(" "));
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /hunter2|\n\s+at /);
  }
});

Deno.test("Ctrl-C during a poll hands the feed back at once, with no failure held against it", async () => {
  using store = scratchFolder();
  await copyNewStore(store.path);
  const answer = Promise.withResolvers();
  await using site = serveSite({ "/": () => answer.promise.then(() => new Response(rss([{ title: "A" }]))) });
  const options = { ...here, env: { FACTLOOM_ALLOW_NETWORKS: "127.0.0.1/32" } };
  const catalog = write("slow.json", JSON.stringify(catalogOf(source("slow", { feedUrl: site.url("/") }))));
  await factloomJson(["catalog", "sync", "--catalog", catalog, "--data", store.path], options);

  await using ingest = launch(["ingest", "--data", store.path], options);
  await eventually(() => site.requests.length > 0);
  const { code } = await ingest.stop();
  answer.resolve();
  assert.equal(code, 130);
  assert.equal((await factloomJson(["ingest", "--data", store.path], options)).stored, 1);
});
