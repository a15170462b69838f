// Storing 100,000 entries, and enqueuing them in bulk and one by one.
import assert from "node:assert/strict";
import { join } from "node:path";
import { openEmbeddedDatabase } from "../local/embedded-database.ts";
import { openPostgresDatabase } from "../local/postgres-database.ts";
import { storeSeedFiles } from "../shared/seeding/datasets/store-seed-file.ts";
import { explodeEntries } from "../shared/seeding/start-jobs.ts";
import { startPostgres } from "../tests/support/postgres-server.ts";
import { fileOf, turnSeedingOn } from "../tests/support/seeding.ts";
import { scratchFolder } from "../tests/support/stores.ts";
import { round, timed } from "./support/figures.ts";
import { withModel } from "./support/with-model.ts";

const ROWS = 100_000;
const CALLS_SAMPLED = 1000;

export async function measure() {
  using postgres = startPostgres();
  using folder = scratchFolder();
  const on = (where, database) => withModel(database, (project, model) => storeAndEnqueue(where, project, model));
  return {
    ...await on("embedded", await openEmbeddedDatabase(join(folder.path, "store"))),
    ...await on("Postgres", await openPostgresDatabase(postgres.createDatabase())),
  };
}

async function storeAndEnqueue(where, project, model) {
  const rows = Array.from(
    { length: ROWS },
    (_, n) => [`Town ${n}`, `Region ${n % 300}`, 1000 + n * 7, 1200 + n % 800, "Cities"],
  );
  const files = [fileOf("towns.csv", [["Town", "Region", "Population", "Founded", "Category"], ...rows])];
  const first = await timed(() => storeSeedFiles(project.db, files));
  const again = await timed(() => storeSeedFiles(project.db, files));
  assert.deepEqual([first[0].datasets[0].added, again[0].datasets[0].unchanged], [ROWS, ROWS]);

  await turnSeedingOn(model);
  const bulk = await timed(() => explodeEntries(project.db));
  assert.equal(bulk.units, ROWS);

  // The least that one call for each could do: queue the task, and neither choose nor mark its entry.
  const ids = await project.column("select id from seed_entry_queue limit $1", CALLS_SAMPLED);
  const single = await timed(async () => {
    for (const entryId of ids) {
      await project.rpc("enqueue_jobs", {
        kind: "seed_explode",
        payloads: [{ entryId, seedJobId: bulk.jobId, workspaceId: null }],
      });
    }
  });
  return {
    [`${where}: store 100,000 parsed rows, s`]: round(first.seconds),
    [`${where}: the same file again, s`]: round(again.seconds),
    [`${where}: enqueue them, s`]: round(bulk.seconds),
    [`${where}: one call each, ms a call`]: round(single.seconds * 1000 / CALLS_SAMPLED),
    [`${where}: times faster in bulk`]: round(single.seconds / CALLS_SAMPLED * ROWS / bulk.seconds, 0),
  };
}
