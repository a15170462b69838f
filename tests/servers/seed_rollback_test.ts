import assert from "node:assert/strict";
import { openPostgresDatabase } from "../../local/postgres-database.ts";
import { openStack } from "../../local/stack.ts";
import { rollBack } from "../../shared/seeding/recovery.ts";
import { explodeEntries } from "../../shared/seeding/start-jobs.ts";
import { getSeedStats } from "../../shared/seeding/stats.ts";
import { judgeClaim } from "../../shared/validation/judge-claim.ts";
import { serveModel, turnModelsOn } from "../support/model-server.ts";
import { eventually, loopbackOutside } from "../support/network.ts";
import { startPostgres } from "../support/postgres-server.ts";
import { driveStack } from "../support/project.ts";
import { COUNTRIES, explosionOf, store, turnSeedingOn } from "../support/seeding.ts";

async function withSeededProject(rows, test) {
  using postgres = startPostgres();
  await using model = serveModel();
  const project = driveStack(await openStack(await openPostgresDatabase(postgres.createDatabase()), loopbackOutside()));
  model.turnOn = (settings) => turnModelsOn(project, model, settings);
  try {
    await turnSeedingOn(model);
    await store(project.db, "countries.csv", rows);
    await project.work();
    await test(project, model, async (which) => (await project.column(`select count(*)::integer from ${which}`))[0]);
  } finally {
    await project.stack.close();
  }
}

Deno.test("a rollback waits for a task that is committing, and removes what it stored", () =>
  withSeededProject(COUNTRIES, async (project, _, count) => {
    const { jobId } = await explodeEntries(project.db);
    const [{ id, delivery }] = await project.rpc("claim_jobs", { kind: "seed_explode", max_count: 1 });
    const claims = [judgeClaim({ statement: "France has a long coast.", evidence: null, language: "en" })];

    let rollingBack;
    await project.stack.database.connection.driver.begin(async (committing) => {
      await committing`select commit_explosion(${JSON.stringify({ id, delivery })}, '{}', ${
        JSON.stringify(claims)
      }, '[]')`;
      rollingBack = rollBack(project.db, { jobId });
      await eventually(async () => await count("pg_locks where not granted") > 0);
    });
    assert.equal((await rollingBack).facts, 1);
    assert.deepEqual([await count("fact_records"), await count("seed_entry_queue where status = 'pending'")], [10, 5]);
  }));

Deno.test("with workers in flight, a rollback leaves nothing of its job, and another job ends whole", () => {
  const rows = [["Country", "Rank"], ...Array.from({ length: 160 }, (_, index) => [`Land ${index}`, index])];
  return withSeededProject(rows, async (project, model, count) => {
    model.latencyMs = 40;
    model.replies.exploded_entry = ({ input }) => {
      const { entry } = JSON.parse(input);
      return explosionOf(entry, [{ name: `Port of ${entry}`, topicPath: "" }]);
    };
    const doomed = await explodeEntries(project.db, { limit: 120 });
    const other = await explodeEntries(project.db);
    const working = project.work();
    await eventually(() => model.requests.length > 40);
    assert.ok((await rollBack(project.db, { jobId: doomed.jobId })).facts > 0);
    await working;

    const { entriesByStatus, jobs } = await getSeedStats(project.db);
    assert.deepEqual(jobs.map(({ status }) => status), ["finished", "rolled_back", "finished"]);
    assert.deepEqual(entriesByStatus, { completed: 40, pending: 120 + 40 });
    assert.equal(await count(`fact_records where seed_job_id = ${doomed.jobId}`), 0);
    assert.equal(await count(`fact_records where seed_job_id = ${other.jobId} and status = 'validated'`), 80);
    assert.deepEqual([await count("fact_records where method = 'rule'"), await count("dead_letters")], [160, 0]);
  });
});
