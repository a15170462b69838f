import assert from "node:assert/strict";
import { startPostgres } from "../../tests/support/postgres-server.ts";
import { openFarm, subscribeFactloom, subscribeMiniflux } from "./farm.ts";
import { median, round } from "./figures.ts";

/** Polls one farm with Miniflux and with Factloom in turn, on one Postgres. Gives the medians of the rounds. */
export async function race({ latency, minifluxWorkers, roundCount }) {
  const rounds = [];
  for (let count = 0; count < roundCount; count++) rounds.push(await raceOnce(latency, minifluxWorkers));

  return Object.fromEntries(["first poll", "next poll"].map((name, poll) => {
    const [miniflux, factloom] = [0, 1].map((side) => rounds.map((polls) => polls[poll][side]));
    const ratios = miniflux.map((seconds, index) => round(seconds / factloom[index], 1));
    return [name, {
      "Miniflux, s": round(median(miniflux)),
      "Factloom, s": round(median(factloom)),
      "times faster": median(ratios),
      "each round": ratios.join(" "),
    }];
  }));
}

async function raceOnce(latency, minifluxWorkers) {
  using postgres = startPostgres();
  using farm = await openFarm({ latency });
  const factloom = await subscribeFactloom(postgres, farm);
  const peers = [];
  for (const workers of minifluxWorkers) peers.push(await subscribeMiniflux(postgres, farm, workers));

  async function poll() {
    const theirs = [];
    for (const refresh of peers) {
      postgres.settle();
      theirs.push((await refresh()).seconds);
    }
    postgres.settle();
    const ours = await factloom("ingest", "--force");
    assert.equal((await factloom("status")).articles, (await farm.stats()).published);
    return [Math.min(...theirs), ours.seconds];
  }

  const first = await poll();
  await farm.advance();
  return [first, await poll()];
}
