// Whether the cost of an article grows with the number of feeds.
import assert from "node:assert/strict";
import { startPostgres } from "../tests/support/postgres-server.ts";
import { openFarm, subscribeFactloom } from "./support/farm.ts";
import { round } from "./support/figures.ts";

export async function measure() {
  const rows = {};
  for (const feeds of [1400, 14_000]) {
    using postgres = startPostgres();
    using farm = await openFarm({ feeds });
    const factloom = await subscribeFactloom(postgres, farm);
    const first = await factloom("ingest", "--force");
    assert.equal(first.stored, (await farm.stats()).published);
    postgres.settle();
    await farm.advance();
    const next = await factloom("ingest", "--force");
    rows[`${feeds} feeds`] = {
      "first poll, s": round(first.seconds),
      "µs an article": round(first.seconds * 1e6 / first.stored, 0),
      "next poll, s": round(next.seconds),
      "most requests at once to a host": (await farm.stats()).peakPerHost,
    };
  }
  return rows;
}
