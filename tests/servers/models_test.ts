import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openPostgresDatabase } from "../../local/postgres-database.ts";
import { openStack } from "../../local/stack.ts";
import { setModelPrice } from "../../shared/models/price-list.ts";
import { takeFromLimit } from "../../shared/platform/rate-limit.ts";
import { factloom, factloomJson } from "../support/cli.ts";
import { addEchoJobs, echoReply, queueEchoes, workEchoes } from "../support/echo-jobs.ts";
import { invokeFunction, unpackFunction } from "../support/edge-functions.ts";
import { serveModel, turnModelsOn } from "../support/model-server.ts";
import { loopbackOutside } from "../support/network.ts";
import { startPostgres } from "../support/postgres-server.ts";
import { driveStack } from "../support/project.ts";
import { ROOT, scratchFolder } from "../support/stores.ts";
import { startUpstash } from "../support/upstash.ts";

async function openProject(url) {
  const project = driveStack(await openStack(await openPostgresDatabase(url), loopbackOutside()));
  return { ...project, [Symbol.asyncDispose]: project.stack.close };
}

Deno.test("workers on many connections spend up to the cap, and no further", async () => {
  using postgres = startPostgres();
  await using project = await openProject(postgres.createDatabase());
  await using model = serveModel({ latencyMs: 50, replies: { echo: echoReply } });
  await addEchoJobs(project);
  await turnModelsOn(project, model, { model_daily_cap_usd: 10, model_news_share_percent: 100, model_concurrency: 64 });

  const reserve = () =>
    project.rpc("reserve_model_call", { purpose: "extraction", model: "m", key_ids: ["k"], most_usd: 0.25 });
  const reserved = (await Promise.all(Array.from({ length: 120 }, reserve))).filter(({ id }) => id);
  assert.equal(reserved.length, 40);
  await Promise.all(reserved.map(({ id }) => project.rpc("finish_model_call", { call_id: id })));

  // Each call is reserved at $0.20 and costs $0.10, so room keeps coming back while others ask for it.
  await setModelPrice(project.db, { model: "gpt-6-luna", input: 0, output: 1000 });
  model.play(() => ({ outputTokens: 100 }), Infinity);
  await queueEchoes(project, 300);
  while ((await project.column("select wanted_model_runs from backlog"))[0] > 0) {
    await Promise.all(Array.from({ length: 4 }, () => workEchoes(project.platform())));
  }

  assert.equal(model.requests.length, 99);
  const [totals] = await project.sql(`
    select (select sum(cost_usd)::float from ai_cost_log) as logged, (select sum(cost_usd)::float from model_spend) as counted,
      (select count(*)::int from private.echoes) as done, (select count(*)::int from pgmq.q_echo) as waiting`);
  assert.deepEqual(totals, { logged: 9.9, counted: 9.9, done: 99, waiting: 201 });
});

Deno.test("a limit is shared through Upstash, and is the process's own while Upstash fails", async () => {
  await using upstash = await startUpstash();
  const platform = { secrets: upstash.secrets, budget: { chargeFetch() {} }, now: () => new Date() };
  const limit = { name: "shared", perMinute: 1, burst: 100 };
  // A second copy of the module has its own memory, as another worker would.
  const { takeFromLimit: takeElsewhere } = await import("../../shared/platform/rate-limit.ts?elsewhere");

  const allowed = [];
  for (const [take, amount] of [[takeFromLimit, 60], [takeElsewhere, 60], [takeFromLimit, -20], [takeElsewhere, 60]]) {
    allowed.push((await take(platform, limit, amount)).isAllowed);
  }
  upstash.failure = "error";
  for (const amount of [60, 60]) allowed.push((await takeFromLimit(platform, limit, amount)).isAllowed);
  assert.deepEqual(allowed, [true, false, true, true, true, false]);
});

function workerUpload() {
  const upload = new FormData();
  for (const folder of ["shared", "supabase/functions", "news-sources"]) {
    for (
      const name of readdirSync(join(ROOT, folder), { recursive: true }).filter((name) => /\.(ts|json)$/.test(name))
    ) {
      upload.append("file", new File([readFileSync(join(ROOT, folder, name))], `${folder}/${name}`));
    }
  }
  const metadata = {
    entrypoint_path: "supabase/functions/worker/index.ts",
    import_map_path: "supabase/functions/import_map.json",
  };
  upload.set("metadata", JSON.stringify(metadata));
  return upload;
}

Deno.test("the hosted Deno paces and makes a call, and loads the SDK for nothing else", async () => {
  using postgres = startPostgres();
  using folder = scratchFolder();
  await using project = await openProject(postgres.createDatabase());
  await using upstash = await startUpstash();
  await using model = serveModel({ replies: { doctor: () => ({ city: "Lisbon" }) } });
  await turnModelsOn(project, model);

  const { keys: { secretKey }, outside, listen } = project.stack;
  const env = {
    ...outside.secrets,
    ...upstash.secrets,
    SUPABASE_URL: await listen(0),
    SUPABASE_SECRET_KEYS: JSON.stringify({ default: secretKey }),
  };
  const worker = await unpackFunction(workerUpload(), join(folder.path, "worker"));
  async function call(body) {
    const init = { method: "POST", headers: { apikey: secretKey }, body: JSON.stringify(body) };
    const request = new Request(`${env.SUPABASE_URL}/functions/v1/worker?wait=true`, init);
    const { response, finished } = await invokeFunction(worker, request, env, ["127.0.0.1"]);
    const answer = await response.json();
    await finished;
    return answer;
  }

  assert.equal((await call({ onlyTryModels: true })).report?.model, "gpt-6-luna");
  assert.ok(upstash.commands.some(([name]) => name === "evalsha"));

  const importMap = join(worker.folder, worker.import_map_path);
  writeFileSync(
    importMap,
    readFileSync(importMap, "utf8").replace(/npm:openai@[^"]+/, "data:text/javascript,throw 'loaded'"),
  );
  assert.deepEqual((await call({})).report, {});
  assert.equal((await call({ onlyTryModels: true })).error.message, "loaded");
});

Deno.test("the command line leads from a key with no cap to a priced local model and its spend", async () => {
  using postgres = startPostgres();
  await using model = serveModel({ replies: { doctor: () => ({ city: "Lisbon" }) } });
  const target = ["--db-url", postgres.createDatabase()];
  const options = { env: { LOCAL_MODEL_BASE_URL: model.url("local") } };
  const run = (command) => factloom([...command.split(" "), ...target], options);

  assert.match((await run("work")).stderr, /factloom config set model_daily_cap_usd/);
  assert.match((await run("spend price llama --input 1 --output 2")).stderr, /provider must be given/);
  for (
    const command of [
      "spend price gpt-6-luna --provider local --input 1 --output 2",
      "config set model_daily_cap_usd 2.50",
    ]
  ) {
    assert.equal((await run(command)).code, 0);
  }
  assert.match((await run("doctor")).stdout, /ok +models +gpt-6-luna answered/);
  assert.match((await run("spend")).stdout, /all +\$0\.000\d+ of \$2\.50[^]*doctor +gpt-6-luna +1 +0/);
  const { models } = await factloomJson(["spend", "models", ...target], options);
  assert.equal(models.find(({ tasks }) => tasks.length > 0).provider, "local");
});
