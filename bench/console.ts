// Time to a usable page in Chromium, with 420,000 articles and 1,400 sources; and how a big file holds the page up.
import { Buffer } from "node:buffer";
import connectAsAdmin from "postgres";
import { buildConsole } from "../local/console/build.ts";
import { serveConsole } from "../local/console/serve.ts";
import { openPostgresDatabase } from "../local/postgres-database.ts";
import { openStack } from "../local/stack.ts";
import { startBrowser } from "../tests/support/browser.ts";
import { inventedName } from "../tests/support/challenges.ts";
import { loopbackOutside } from "../tests/support/network.ts";
import { startPostgres } from "../tests/support/postgres-server.ts";
import { driveStack } from "../tests/support/project.ts";
import { source } from "../tests/support/samples.ts";
import { median, round, timed } from "./support/figures.ts";

const LOADS = 3;
const FILE_ROWS = 100_000;

/** Straight into the tables, with no triggers, over the last 30 days. */
const FILL = `
  set statement_timeout = 0;
  set session_replication_role = replica;
  insert into articles (source_id, identity_key, content_hash, title, snippet, publisher, language, published_at)
  select 1 + n % 1400, gen_random_uuid(), gen_random_uuid(), 'Report ' || n, repeat('Some words. ', 16), 'one.example', 'en',
    now() - n * interval '6 seconds'
  from generate_series(1, 420000) n;
  insert into stories (title, summary, first_published_at, last_published_at)
  select title, snippet, published_at, published_at from articles limit 300000;
  insert into fact_records (story_id, statement, fingerprint, source_type, method, status, validation_method, is_published, created_at)
  select id, summary, id, 'news_extraction', 'rule', 'validated', 'verbatim', true, first_published_at from stories limit 260000;`;

/** What shows that each page has its data. */
const USABLE = {
  overview: "section[aria-label=Articles] .recharts-bar-rectangle path",
  stories: "article",
  facts: "article",
  sources: "tbody tr",
  seeding: "section[aria-label='Recent jobs']",
};

const millisecondsOf = async (work) => round((await timed(async () => void await work())).seconds * 1000, 0);

async function medianOf(work) {
  const times = [];
  for (let load = 0; load < LOADS; load++) times.push(await millisecondsOf(work));
  return { ms: median(times) };
}

export async function measure() {
  using postgres = startPostgres();
  const databaseUrl = await postgres.createDatabase();
  const stack = await openStack(await openPostgresDatabase(databaseUrl), loopbackOutside());
  const project = driveStack(stack);
  await project.sync(
    ...Array.from({ length: 1400 }, (_, place) => source(`outlet-${place}`, { ingestEnabled: false })),
  );
  const admin = connectAsAdmin(databaseUrl, { max: 1, onnotice() {} });
  await admin.unsafe(FILL);
  await admin.unsafe("vacuum analyze");
  await admin.end();

  const url = await stack.listen(0);
  const rows = {
    "building the files": await medianOf(() => buildConsole({ url, publishableKey: "", isLocal: true })),
    "get_activity, 30 days": await medianOf(() => project.rpc("get_activity", { days: 30 })),
  };
  await using browser = await startBrowser();
  const page = await browser.open((await serveConsole(stack, url)).issueLink());
  await page.waitForSelector(USABLE.overview);

  // The local server lets nothing be cached, so each is a first visit.
  for (const [name, selector] of Object.entries(USABLE)) {
    rows[`loading ${name}`] = await medianOf(async () => {
      await page.goto("about:blank");
      await page.goto(`${url}/console/#/${name}`);
      await page.waitForSelector(selector);
    });
  }
  Object.assign(rows, await previewBigFile(page));
  await page.close();
  await stack.close();
  return rows;
}

async function previewBigFile(page) {
  const lines = Array.from(
    { length: FILE_ROWS },
    (_, row) => `${inventedName(row)},${inventedName(row + 7)},${row * 37}`,
  );
  const buffer = Buffer.from(["Town,Founder,Population", ...lines].join("\n"));
  await page.locator("input[type=file]").waitFor({ state: "attached" });
  await page.locator("input[type=file]").setInputFiles({ name: "towns.csv", mimeType: "text/csv", buffer });
  await page.evaluate(() => {
    globalThis.pauses = [0];
    new PerformanceObserver((tasks) => pauses.push(...tasks.getEntries().map(({ duration }) => duration)))
      .observe({ type: "longtask" });
  });
  return {
    "previewing 100,000 rows": {
      ms: await millisecondsOf(() => page.waitForSelector("tbody tr", { timeout: 120_000 })),
    },
    "longest pause of the page meanwhile": { ms: await page.evaluate(() => Math.max(...pauses)) },
  };
}
