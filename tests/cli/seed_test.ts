import assert from "node:assert/strict";
import { factloom, factloomJson } from "../support/cli.ts";
import { useModel } from "../support/model-server.ts";
import { useProject } from "../support/project.ts";
import { COUNTRIES, store, turnSeedingOn } from "../support/seeding.ts";

const project = useProject();
const model = useModel(project);

Deno.test("an explosion shows its cost first, is watched to its end, and is undone only when confirmed", async () => {
  const env = { SUPABASE_URL: await project.stack.listen(0), SUPABASE_SECRET_KEY: project.stack.keys.secretKey };
  await turnSeedingOn(model);
  await store(project.db, "countries.csv", COUNTRIES);

  const { stdout, stderr } = await factloom(["seed", "explode", "--batch-size", "2", "--budget", "1", "--remote"], {
    env,
  });
  assert.match(stderr, /2 entries would cost about \$0\.001/);
  assert.match(stdout, /Queued 2 entries as job 2/);

  const [watched] = await Promise.all([factloom(["seed", "stats", "--watch", "--remote"], { env }), project.work()]);
  assert.match(watched.stdout, /2 +explode +finished +0 +0 +2 +4 /);

  assert.equal((await factloomJson(["seed", "rollback", "--job", "2", "--remote"], { env })).isDone, false);
  assert.equal((await factloomJson(["seed", "rollback", "--job", "2", "--yes", "--remote"], { env })).facts, 4);
  assert.deepEqual(await project.column("select distinct method from fact_records"), ["rule"]);
});
