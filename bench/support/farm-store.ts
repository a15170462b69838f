import { openPostgresDatabase } from "../../local/postgres-database.ts";
import { openStack } from "../../local/stack.ts";
import { loopbackOutside } from "../../tests/support/network.ts";
import { startPostgres } from "../../tests/support/postgres-server.ts";
import { driveStack } from "../../tests/support/project.ts";
import { openFarm, subscribeFactloom } from "./farm.ts";

const stores = new Map();

/**
 * A column of figures for a store of 42,000 articles, and one for 420,000. The larger takes ten minutes to make, so the
 * benchmarks of one run share them.
 */
export async function onFarmStores(measureStore) {
  const rows = {};
  for (const feeds of [1400, 14_000]) {
    if (!stores.has(feeds)) stores.set(feeds, await makeStore(feeds));
    const store = stores.get(feeds);
    const project = driveStack(await openStack(await openPostgresDatabase(store.databaseUrl), loopbackOutside()));
    const sample = (query, count) =>
      project.column(`select * from (${query}) every order by md5(every::text) limit ${count}`);
    const figures = await measureStore({ ...store, project, sample, url: await project.stack.listen(0) });
    await project.stack.close();
    for (const [name, figure] of Object.entries(figures)) {
      rows[name] = { ...rows[name], [`${store.articles} articles`]: figure };
    }
  }
  return rows;
}

async function makeStore(feeds) {
  const postgres = startPostgres();
  addEventListener("unload", () => postgres[Symbol.dispose]());
  using farm = await openFarm({ feeds });
  const factloom = await subscribeFactloom(postgres, farm);
  const { seconds, ingest } = await factloom("run");
  postgres.settle();
  return { databaseUrl: factloom.url, factloom, articles: ingest.stored, runSeconds: seconds };
}
