// `factloom run` from feeds to stories and facts, against the time that Miniflux needs only to store the articles.
import assert from "node:assert/strict";
import { startPostgres } from "../tests/support/postgres-server.ts";
import { openFarm, subscribeFactloom, subscribeMiniflux } from "./support/farm.ts";
import { round } from "./support/figures.ts";

export async function measure() {
  const rows = [];
  for (let count = 0; count < 3; count++) {
    using postgres = startPostgres();
    using farm = await openFarm();
    const [factloom, miniflux] = [await subscribeFactloom(postgres, farm), await subscribeMiniflux(postgres, farm)];
    const theirs = await miniflux();
    postgres.settle();
    const { seconds } = await factloom("run");
    const { articles, unplacedArticles, queued, stories, facts, megabytes } = await factloom("status");
    assert.deepEqual([articles, unplacedArticles, queued], [theirs.articles, 0, 0]);
    rows.push({ "Miniflux, s": theirs.seconds, "Factloom, s": round(seconds), articles, stories, facts, megabytes });
  }
  return rows;
}
