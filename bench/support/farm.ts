import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { promisify } from "node:util";
import { factloomJson } from "../../tests/support/cli.ts";
import { loopbackFetch } from "../../tests/support/network.ts";
import { freePort } from "../../tests/support/postgres-server.ts";
import { scratchFolder } from "../../tests/support/stores.ts";
import { timed } from "./figures.ts";
import { material } from "./material.ts";

const ON_LOOPBACK = { FACTLOOM_ALLOW_NETWORKS: "127.0.0.0/8" };

/** Serves a population of feeds on loopback, and writes a catalog of them. */
export async function openFarm({ feeds = 1400, latency = 0 } = {}) {
  const port = freePort();
  const options = Object.entries({ feeds, latency, port, minutes: 90 }).map(([name, value]) => `--${name}=${value}`);
  const server = spawn("node", [material("tools/feed-farm.mjs"), ...options], { stdio: ["ignore", "pipe", "inherit"] });
  await once(server.stdout, "data");

  const origin = `http://127.0.0.1:${port}`;
  const folder = scratchFolder();
  const catalog = join(folder.path, "catalog.json");
  await factloomJson(["catalog", "import", `${origin}/catalog.opml`, "--catalog", catalog, "--enable"], {
    env: ON_LOOPBACK,
  });

  const ask = async (path, method) => (await loopbackFetch(`${origin}/${path}`, { method })).json();
  return {
    port,
    catalog,
    stats: () => ask("stats"),
    /** A tenth of the feeds publish two items each. */
    advance: () => ask("advance?share=0.1", "POST"),
    [Symbol.dispose]() {
      server.kill();
      folder[Symbol.dispose]();
    },
  };
}

/** A new Factloom store that lists the farm. Gives a function that times a whole command on it. */
export async function subscribeFactloom(postgres, farm) {
  const url = postgres.createDatabase();
  const run = (...args) => timed(() => factloomJson([...args, "--db-url", url], { env: ON_LOOPBACK }));
  await run("catalog", "sync", "--catalog", farm.catalog);
  return Object.assign(run, { url });
}

/** A new Miniflux that lists the farm. Gives a function that times one poll of every feed. */
export async function subscribeMiniflux(postgres, farm, workers = 16) {
  const url = postgres.createDatabase();
  const peer = (verb, argument) => promisify(execFile)(material("tools/miniflux-peer"), [verb, url, `${argument}`]);
  await peer("setup", farm.port);
  return async () => JSON.parse((await peer("refresh", workers)).stdout);
}
