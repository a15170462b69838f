// Each read as `anon`, by supabase-js over HTTP, and the cost of one new article, as the store grows tenfold.
import { openPostgresDatabase } from "../local/postgres-database.ts";
import { openStack } from "../local/stack.ts";
import { connect } from "../shared/platform/database.ts";
import { createReader } from "../shared/reading/reader.ts";
import { loopbackFetch, loopbackOutside } from "../tests/support/network.ts";
import { startPostgres } from "../tests/support/postgres-server.ts";
import { driveStack } from "../tests/support/project.ts";
import { hoursAgo } from "../tests/support/samples.ts";
import { openFarm, subscribeFactloom } from "./support/farm.ts";
import { median, percentile, round, timed } from "./support/figures.ts";

const CALLS = 60;

export async function measure() {
  const rows = {};
  for (const feeds of [1400, 14_000]) {
    using postgres = startPostgres();
    using farm = await openFarm({ feeds });
    const factloom = await subscribeFactloom(postgres, farm);
    const { seconds, ingest } = await factloom("run");
    postgres.settle();
    const figures = {
      "whole run, µs an article": round(seconds * 1e6 / ingest.stored, 0),
      ...await measureStore(factloom.url),
    };
    for (const [name, figure] of Object.entries(figures)) {
      rows[name] = { ...rows[name], [`${ingest.stored} articles`]: figure };
    }
  }
  return rows;
}

async function measureStore(databaseUrl) {
  const project = driveStack(await openStack(await openPostgresDatabase(databaseUrl), loopbackOutside()));
  const reader = createReader(connect(await project.stack.listen(0), project.stack.keys.publishableKey, loopbackFetch));
  const sample = (query) => project.column(`select * from (${query}) every order by md5(every::text) limit ${CALLS}`);
  const titles = await sample("select title from articles");
  const wordsOf = (title) => title.match(/[a-z]{4,}/gi) ?? ["news"];

  const following = (read) => {
    let cursor;
    return async () => void (cursor = (await read(cursor)).cursor);
  };
  const reads = {
    "list, page after page": [titles, following((cursor) => reader.listStories({ cursor }))],
    "list by topic": [
      await sample("select slug from topic_categories where depth = 0"),
      (topic) => reader.listStories({ topic }),
    ],
    "list by language": [["en", "de", "fr"], (language) => reader.listStories({ language })],
    "list by source": [
      await sample("select id from source_catalog_entries"),
      (source) => reader.listStories({ source }),
    ],
    "list by time": [
      [1, 6, 24, 44],
      (hours) => reader.listStories({ since: hoursAgo(hours + 3), until: hoursAgo(hours) }),
    ],
    "one story": [await sample("select story_id from story_articles"), (id) => reader.getStory(id)],
    "search, one word": [titles, (title) => reader.searchArticles(wordsOf(title)[0])],
    "search, two words": [titles, (title) => reader.searchArticles(wordsOf(title).slice(0, 2).join(" "))],
    "search, a phrase": [titles, (title) => reader.searchArticles(`"${title.split(" ").slice(0, 3).join(" ")}"`)],
    "changes": [titles, following((cursor) => reader.getChanges({ cursor }))],
    "changes that match": [titles, following((cursor) => reader.getChanges({ cursor, query: "election" }))],
  };

  const figures = {};
  for (const [name, [inputs, read]] of Object.entries(reads)) {
    figures[`${name}, p95 ms`] = round(percentile(await timeEach(inputs, read), 0.95), 0);
  }
  const addOne = async (title) => {
    await project.push([{
      url: `https://late.example/${crypto.randomUUID()}`,
      title,
      summary: `${title} was reported in 12 towns.`,
    }]);
    await project.call("worker");
  };
  figures["one new article, median ms"] = round(median(await timeEach(titles, addOne)), 0);
  await project.stack.close();
  return figures;
}

async function timeEach(inputs, work) {
  const times = [];
  for (let call = 0; call < CALLS; call++) {
    times.push((await timed(() => work(inputs[call % inputs.length]))).seconds * 1000);
  }
  return times;
}
