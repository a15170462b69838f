import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";
import { readMigrations } from "../../local/project-files.ts";
import { openNewsroom } from "../../local/sample/newsroom.ts";
import { factloom, factloomJson } from "../support/cli.ts";
import { openHostedProject, PROJECT_REF } from "../support/hosted-project.ts";
import { eventually, serveSite } from "../support/network.ts";
import { CRON_DATABASE, PASSWORD, startPostgres } from "../support/postgres-server.ts";
import { BRIDGE } from "../support/samples.ts";
import { scratchFolder } from "../support/stores.ts";

const DEPLOY = ["deploy", "--project", PROJECT_REF];
const statuses = ({ checks }) => Object.fromEntries(checks.map(({ name, status }) => [name, status]));

/** Puts an npx on the path that notes its arguments. */
function watchCommandLines(folder) {
  const npx = execFileSync("which", ["npx"], { encoding: "utf8" }).trim();
  writeFileSync(join(folder, "npx"), `#!/bin/sh\necho "$@" >> ${folder}/commands\nexec ${npx} "$@"\n`, { mode: 0o755 });
  return { PATH: `${folder}${delimiter}${process.env.PATH}` };
}

Deno.test("a deploy to an empty project", async (test) => {
  using postgres = startPostgres("-c log_statement=all -c log_parameter_max_length=0");
  using folder = scratchFolder();
  await using project = await openHostedProject(postgres.createDatabase(CRON_DATABASE));
  await using upstash = serveSite({ "/pipeline": () => Response.json([{ result: "PONG" }]) });
  await using newsroom = { ...openNewsroom(), [Symbol.asyncDispose]: () => newsroom.close() };
  const { database, keys } = project;

  const secrets = { UPSTASH_REDIS_REST_URL: upstash.url(), UPSTASH_REDIS_REST_TOKEN: "to#ken$of-upstash" };
  const options = { cwd: folder.path, env: { ...project.env, ...secrets, ...watchCommandLines(folder.path) } };
  const remote = (...args) => factloomJson([...args, "--remote"], options);
  writeFileSync(join(folder.path, "sample.json"), JSON.stringify(newsroom.catalog));
  project.secrets.FACTLOOM_ALLOW_NETWORKS = "127.0.0.0/8";
  project.startSchedules();

  await test.step("doctor says that nothing is installed", async () => {
    const { code, stdout } = await factloom(["doctor", "--remote"], options);
    assert.equal(code, 1);
    assert.match(stdout, /not installed[^]*factloom deploy/);
  });

  await test.step("--dry-run lists the steps and changes nothing", async () => {
    const plan = await factloomJson([...DEPLOY, "--dry-run"], {
      ...options,
      env: { ...options.env, SUPABASE_DB_URL: "" },
    });
    assert.deepEqual(plan.migrations, readMigrations().map(({ name }) => name));
    assert.deepEqual([plan.secrets, plan.functions], [Object.keys(secrets), ["api", "ingest", "sync", "worker"]]);
    assert.deepEqual([project.writes, await database.query("table cron.job")], [[], []]);
  });

  const isDeployed = await test.step("it ends with a healthy project, and shows no secret anywhere", async () => {
    const { code, stdout, stderr } = await factloom([...DEPLOY, "--catalog", "sample.json", "--json"], options);
    assert.equal(code, 0, stdout + stderr);
    for (const name of ["extensions", "schedules", "vault", "calls", "catalog", "size", "upstash"]) {
      assert.equal(statuses(JSON.parse(stdout))[name], "ok", stdout);
    }
    assert.equal(project.secrets.UPSTASH_REDIS_REST_TOKEN, secrets.UPSTASH_REDIS_REST_TOKEN);
    assert.deepEqual([...project.functions.values()].map(({ verify_jwt }) => verify_jwt), Array(4).fill(false));
    assert.deepEqual(await remote("config", "get", "size_ceiling_mb"), { size_ceiling_mb: 500 });

    const visible = [stdout, stderr, readFileSync(join(folder.path, "commands")), postgres.readLog()].join();
    assert.match(visible, /db push[^]*connect_schedules/);
    for (const secret of [keys.secretKey, secrets.UPSTASH_REDIS_REST_TOKEN, PASSWORD, encodeURIComponent(PASSWORD)]) {
      assert.ok(!visible.includes(secret), secret);
    }
  });

  if (!isDeployed) return;

  await test.step("pg_cron takes the sample through the uploaded files, on the hosted Deno, to facts", async () => {
    await eventually(async () => (await database.query("select from fact_records")).length > 0, 150_000);
    await remote("run");
    const { articles, unplacedArticles, queued, deadLetters, failingSources } = await remote("status");
    assert.deepEqual([articles, unplacedArticles, queued, deadLetters, failingSources], [57, 0, 0, 0, 0]);
    assert.deepEqual(await database.query("select error from function_runs where status = 'failed'"), []);
  });

  await test.step("every command that takes a target works with --remote", async () => {
    writeFileSync(join(folder.path, "one.jsonl"), JSON.stringify(BRIDGE));
    assert.equal((await remote("articles", "import", "one.jsonl")).stored, 1);
    await remote("work");
    assert.equal((await remote("ingest", "--force")).unchanged, 6);
    assert.equal((await remote("catalog", "sync", "--catalog", "sample.json")).unchanged, 6);
    assert.equal((await remote("taxonomy", "resolve", "tech")).slug, "technology");
    assert.equal((await remote("stories", "list", "--limit", "2")).length, 2);
    assert.equal((await remote("facts", "list", "--limit", "2")).length, 2);
    assert.deepEqual(await remote("operator", "list"), []);
    assert.deepEqual((await remote("queue", "list")).deadLetters, []);
    assert.equal((await factloom(["articles", "export", "--remote"], options)).stdout.trim().split("\n").length, 58);
  });

  await test.step("doctor finds each fault, and gives its remedy", async () => {
    project.functions.delete("worker");
    await database.query("update cron.job set active = false where jobname = 'factloom-prune'");
    await remote("config", "set", "size_ceiling_mb", "1");
    const { code, stdout } = await factloom(["doctor", "--remote"], options);
    assert.equal(code, 1);
    for (const fault of [/factloom-prune.*\n.*→/, /worker is not deployed.*\n.*→/, /is paused.*\n.*→/]) {
      assert.match(stdout, fault);
    }

    await database.query("update cron.job set active = true");
    await remote("config", "set", "size_ceiling_mb", "8000");
    await database.query("update vault.secrets set secret = 'sb_secret_old' where name = 'factloom_secret_key'");
    assert.match((await factloom(["doctor", "--remote"], options)).stdout, /refuses the key in Vault/);
    const stranger = { env: { ...options.env, SUPABASE_SECRET_KEY: keys.publishableKey } };
    assert.match((await factloom(["doctor", "--remote"], stranger)).stdout, /key was refused/);
  });

  await test.step("a second deploy mends those, and keeps the data, the settings and the uploaded catalog", async () => {
    const before = await remote("status");
    const again = await factloomJson(DEPLOY, options);
    assert.deepEqual([again.migrations, statuses(again).calls], [[], "ok"]);
    assert.deepEqual({ ...await remote("status"), megabytes: 0 }, { ...before, megabytes: 0 });
    assert.deepEqual(await remote("config", "get", "size_ceiling_mb"), { size_ceiling_mb: 8000 });
  });

  await test.step("an upgrade pushes only the migrations that are new", async () => {
    const last = readMigrations().find(({ name }) => name.endsWith("_diagnosis.sql")).name;
    await database.runScript(`
      delete from supabase_migrations.schema_migrations where name = 'diagnosis';
      drop function public.diagnose, public.send_probe, public.read_probe,
        private.diagnose, private.send_probe, private.read_probe;`);
    assert.deepEqual((await factloomJson(DEPLOY, options)).migrations, [last]);
  });
});

Deno.test("a project that is in other use is refused, with every cause, before anything changes", async () => {
  using postgres = startPostgres();
  await using project = await openHostedProject(postgres.createDatabase());
  project.functions.set("worker", {});
  await project.database.runScript(`
    create table public.articles (id int);
    create table public.recipes (id int);
    create function public.store_status(int) returns int language sql as 'select 1';
    insert into supabase_migrations.schema_migrations (version) values ('20240101000000');`);

  const { code, stderr } = await factloom(DEPLOY, { env: project.env });
  assert.equal(code, 1);
  for (const cause of [/public\.articles/, /public\.store_status/, /20240101000000/, /named worker/]) {
    assert.match(stderr, cause);
  }
  assert.doesNotMatch(stderr, /recipes/);
  assert.deepEqual([project.writes, await project.database.query("table cron.job")], [[], []]);
});
