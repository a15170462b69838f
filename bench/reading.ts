// Each read as `anon`, by supabase-js over HTTP, and the cost of one new article, as the store grows tenfold.
import { connect } from "../shared/platform/database.ts";
import { createReader } from "../shared/reading/reader.ts";
import { loopbackFetch } from "../tests/support/network.ts";
import { hoursAgo } from "../tests/support/samples.ts";
import { onFarmStores } from "./support/farm-store.ts";
import { median, p95, round, timed } from "./support/figures.ts";

const CALLS = 60;

export const measure = () => onFarmStores(measureStore);

async function measureStore({ project, url, sample: sampleOf, runSeconds, articles }) {
  const reader = createReader(connect(url, project.stack.keys.publishableKey, loopbackFetch));
  const sample = (query) => sampleOf(query, CALLS);
  const titles = await sample("select title from articles");
  const wordsOf = (title) => title.match(/[a-z]{4,}/gi) ?? ["news"];

  const reads = {
    "list, page after page": [titles, (_, cursor) => reader.listStories({ cursor })],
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
    "changes": [titles, (_, cursor) => reader.getChanges({ cursor })],
    "changes that match": [titles, (_, cursor) => reader.getChanges({ cursor, query: "election" })],
  };

  const figures = { "whole run, µs an article": round(runSeconds * 1e6 / articles, 0) };
  for (const [name, [inputs, read]] of Object.entries(reads)) {
    figures[`${name}, p95 ms`] = await p95(CALLS, (call, cursor) => read(inputs[call % inputs.length], cursor));
  }

  const times = [];
  for (const title of titles) {
    const article = {
      url: `https://late.example/${crypto.randomUUID()}`,
      title,
      summary: `${title} was reported in 12 towns.`,
    };
    times.push((await timed(() => project.push([article]).then(() => project.call("worker")))).seconds * 1000);
  }
  return { ...figures, "one new article, median ms": round(median(times), 0) };
}
