import assert from "node:assert/strict";
import { checkModels } from "../../cli/doctor/model-check.ts";
import { drain } from "../../cli/drain.ts";
import { WORK } from "../../cli/stages.ts";
import { buildCatalog } from "../../shared/catalog/catalog.ts";
import { listModels, setModelPrice } from "../../shared/models/price-list.ts";
import { getSpend } from "../../shared/models/spend.ts";
import { changeSetting } from "../../shared/platform/settings.ts";
import { addEchoJobs, echoPrompt, echoReply, queueEchoes, workEchoes } from "../support/echo-jobs.ts";
import { MODEL_KEY, useModel } from "../support/model-server.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE, source } from "../support/samples.ts";

const project = useProject();
const model = useModel(project);

Deno.test.beforeAll(() => addEchoJobs(project));
Deno.test.beforeEach(async () => {
  model.replies.echo = echoReply;
  await project.stack.database.runScript("truncate pgmq.q_echo, private.echoes");
});

const work = (options) => workEchoes(project.platform(), options);
const targetOf = ({ stack, db }) => ({
  url: stack.innerUrl,
  secretKey: stack.keys.secretKey,
  fetch: stack.fetch,
  db,
  stack,
});
const outcomes = () => project.column("select outcome from ai_cost_log order by id");
const attemptsUsed = () => project.column("select (message ->> 'attempts')::int + read_ct from pgmq.q_echo");
const waitsFor = async () => (await getSpend(project.db)).waiting.map(({ reason, jobs }) => `${jobs} ${reason}`);
const spent = async (where = "true") =>
  (await project.column(`select sum(cost_usd)::float from ai_cost_log where ${where}`))[0];
const wakeUps = async () => {
  await project.sql("select connect_schedules('http://127.0.0.1:9', 'key'), private.wake('worker')");
  return (await project.sql("delete from net.http_request_queue returning id")).length;
};

/** Each echo is reserved at $0.20, and costs just that. */
async function turnOnDear(settings) {
  await model.turnOn(settings);
  await setModelPrice(project.db, { model: "gpt-6-luna", input: 0, output: 1000 });
  model.play(() => ({ outputTokens: 200 }), Infinity);
}

Deno.test("jobs go to the model in batches, and each call is logged with its tokens and cost", async () => {
  await model.turnOn();
  await queueEchoes(project, 10);
  assert.deepEqual(await work({ batchSize: 4 }), { modelAnswers: 3, echoes: 10, failedJobs: 0 });

  const { byPurpose: [{ purpose, calls, inputTokens, outputTokens, costUsd }], todayUsd } = await getSpend(project.db);
  assert.deepEqual([purpose, calls, todayUsd], ["extraction", 3, await spent()]);
  assert.equal(inputTokens + outputTokens, model.requests.reduce((sum, { tokens }) => sum + tokens, 0));
  assert.equal(costUsd.toFixed(9), ((inputTokens * 0.1 + outputTokens * 0.5) / 1e6).toFixed(9));
});

Deno.test("a key with no cap spends nothing, and neither work nor the schedules spin", async () => {
  await model.turnOn({ model_daily_cap_usd: 0 });
  await queueEchoes(project, 2);
  await work();
  await project.work();
  assert.deepEqual([model.requests, await wakeUps(), await waitsFor()], [[], 0, ["2 models_off"]]);
});

Deno.test("jobs wait for a key, a price or a tier, and run as soon as they have it", async () => {
  await model.turnOn({ model_standard: "mine", model_tier_extraction: "off" });
  await queueEchoes(project, 1);
  const mends = {
    task_off: () => changeSetting(project.db, "model_tier_extraction", "standard"),
    no_price: () => setModelPrice(project.db, { model: "mine", provider: "local", input: 0, output: 0 }),
    no_address: () => changeSetting(project.db, "model_standard", "gemini-3.8-flash"),
    no_key: () =>
      Object.assign(project.stack.outside.secrets, { GEMINI_API_KEY: "g", GEMINI_BASE_URL: model.url("gemini") }),
  };
  for (const [reason, mend] of Object.entries(mends)) {
    await work();
    assert.deepEqual([await waitsFor(), await wakeUps(), await attemptsUsed()], [[`1 ${reason}`], 0, [0]]);
    await mend();
  }
  assert.equal((await work()).echoes, 1);
});

Deno.test("each provider gets its own key, and a local model needs none", async () => {
  await model.turnOn();
  await setModelPrice(project.db, { model: "llama", provider: "local", input: 0, output: 0 });
  Object.assign(project.stack.outside.secrets, {
    ANTHROPIC_API_KEY: "sk-ant",
    ANTHROPIC_BASE_URL: model.url("anthropic"),
    LOCAL_MODEL_BASE_URL: model.url("local"),
  });
  for (const name of ["claude-haiku-5-5", "llama"]) {
    await changeSetting(project.db, "model_standard", name);
    await queueEchoes(project, 1);
    assert.equal((await work()).echoes, 1);
  }
  assert.deepEqual(model.requests.map(({ provider, key }) => [provider, key]), [["anthropic", "sk-ant"], [
    "local",
    "none",
  ]]);
  assert.match(model.requests[1].instructions, /"words"/);
  assert.equal(await spent("model = 'llama'"), 0);
});

Deno.test("an answer that is cut off or malformed is paid for, and asked for once more", async () => {
  await model.turnOn();
  for (const failure of ["all_reasoning", "truncation", "bad_json", "wrong_shape"]) {
    model.play(failure);
    await queueEchoes(project, 1);
    assert.equal((await work()).echoes, 1);
  }
  assert.deepEqual(model.requests.map(({ cap }) => cap), [200, 400, 200, 400, 200, 200, 200, 200]);
  assert.deepEqual(
    await project.column("select outcome from ai_cost_log where outcome <> 'answered' and cost_usd > 0 order by id"),
    ["truncated", "truncated", "bad_answer", "bad_answer"],
  );
});

Deno.test("a failure that the prompt may have caused costs an attempt", async () => {
  await model.turnOn();
  for (
    const [failure, times] of [["refusal", 1], ["filtered", 1], ["too_long", 1], ["too_large", 1], ["bad_json", 2]]
  ) {
    model.play(failure, times);
    await queueEchoes(project, 1);
    assert.equal((await work()).failedJobs, 1);
  }
  assert.deepEqual(await outcomes(), ["refused", "refused", "bad_request", "bad_request", "bad_answer", "bad_answer"]);
  assert.deepEqual([await attemptsUsed(), await project.sql("table model_pauses")], [[1, 1, 1, 1, 1], []]);
});

Deno.test("a request past the limit of size is refused without a call", async () => {
  await model.turnOn();
  await queueEchoes(project, 1);
  assert.equal((await work({ prompt: () => echoPrompt("é".repeat(150_000)) })).failedJobs, 1);
  assert.deepEqual(model.requests, []);
});

Deno.test("a failure of the provider rests it, and costs neither money nor an attempt", async () => {
  await model.turnOn();
  await queueEchoes(project, 1);
  const reasons = {
    long_rate_limit: "rate_limited",
    spent_quota: "quota_spent",
    spend_limit: "quota_spent",
    no_credit: "quota_spent",
    unknown_model: "unknown_model",
    bad_key: "bad_key",
    bad_key_in_array: "bad_key",
  };
  for (const [failure, reason] of Object.entries(reasons)) {
    model.play(failure);
    await work();
    await work();
    assert.deepEqual([await waitsFor(), await wakeUps(), await attemptsUsed()], [[`1 ${reason}`], 0, [0]]);
    await project.sql("update model_pauses set paused_until = now()");
  }
  assert.deepEqual([await outcomes(), await spent()], [Object.values(reasons), 0]);
  assert.equal((await work()).echoes, 1);
  assert.deepEqual(await project.sql("table model_pauses"), []);
});

Deno.test("a brief failure is sat out, and a lasting one rests the provider for longer", async () => {
  await model.turnOn();
  await queueEchoes(project, 1);
  model.play("rate_limit");
  model.play("outage");
  model.play("redirect");
  await work();
  assert.deepEqual(await outcomes(), ["rate_limited", "outage", "outage"]);
  assert.deepEqual([await waitsFor(), await attemptsUsed()], [["1 outage"], [0]]);
});

Deno.test("a reply that never ends is cut off, and counted at the most that it could cost", async () => {
  await turnOnDear({ model_timeout_seconds: 1 });
  model.reset();
  model.play("stall", Infinity);
  await queueEchoes(project, 1);
  await work();
  assert.deepEqual([await outcomes(), await spent(), await attemptsUsed()], [["timeout", "timeout"], 0.4, [0]]);
});

Deno.test("a prompt that alone takes too long costs an attempt, and rests nobody", async () => {
  await model.turnOn({ model_timeout_seconds: 2 });
  model.play("stall", 1, ({ input }) => input.includes("word 0"));
  await queueEchoes(project, 3);
  assert.deepEqual(await work(), { modelAnswers: 2, echoes: 2, failedJobs: 1 });
  assert.deepEqual([await outcomes(), await project.sql("table model_pauses")], [
    ["too_slow", "answered", "answered"],
    [],
  ]);
});

Deno.test("the spend of more than 1,000 workspaces is all shown", async () => {
  await model.turnOn();
  await project.sql(`
    with added as (insert into workspaces (name) select 'w' || n from generate_series(1, 1100) n returning id)
    insert into model_spend (day, purpose, model, workspace_id, calls, cost_usd)
    select private.utc_day(now()), 'extraction', 'm', id, 1, 0.01 from added`);
  const { todayUsd, limits } = await getSpend(project.db);
  assert.deepEqual(
    [todayUsd, limits.filter(({ name, spentUsd }) => name === "news_share" && spentUsd === 0.01).length],
    [11, 1100],
  );
});

Deno.test("keys share the load, the others go on when one is refused, and none is stored", async () => {
  await model.turnOn({ model_concurrency: 1 });
  project.stack.outside.secrets.OPENAI_API_KEY = "sk-first, sk-second,sk-third";
  model.play("bad_key", Infinity, ({ key }) => key === "sk-second");
  await queueEchoes(project, 6);
  assert.equal((await work()).echoes, 6);

  const calls = Object.groupBy(model.requests, ({ key }) => key);
  assert.deepEqual([calls["sk-second"].length, calls["sk-first"].length > 1, calls["sk-third"].length > 1], [
    1,
    true,
    true,
  ]);
  assert.doesNotMatch(
    JSON.stringify([await project.sql("table ai_cost_log"), await project.sql("table model_pauses")]),
    /sk-/,
  );
});

Deno.test("a call that another model answers is priced as that model", async () => {
  await model.turnOn();
  model.play(() => ({ reply: { model: "gpt-6.1-terra", usage: { prompt_tokens: 1000, completion_tokens: 100 } } }));
  await queueEchoes(project, 1);
  await work();
  assert.equal(await spent("answered_by = 'gpt-6.1-terra'"), 0.0015);
});

Deno.test("a server that reports no tokens used cannot take spend past the cap", async () => {
  await model.turnOn({ model_daily_cap_usd: 1, model_news_share_percent: 100 });
  await setModelPrice(project.db, { model: "gpt-6-luna", input: 0, output: 1000 });
  model.play(() => ({ reply: { usage: { prompt_tokens: 0, completion_tokens: 0 } } }), Infinity);
  await queueEchoes(project, 8);
  await work();
  assert.deepEqual([model.requests.length, await waitsFor()], [5, ["3 daily_cap"]]);
});

Deno.test("a new price for a bundled model keeps its surcharge for writing the cache", async () => {
  const { prices } = await setModelPrice(project.db, { model: "gpt-6-luna", input: 2, output: 8 });
  assert.equal(prices.cacheWrite, 2.5);
});

Deno.test("the store of the sample calls no model, though it has a key and a cap", async () => {
  const catalog = buildCatalog([source("a")], new Date(), { sampleOrigin: "http://127.0.0.1:9" });
  await project.call("sync", { catalog });
  await model.turnOn();
  await project.push([BRIDGE]);
  await drain(targetOf(project), WORK);
  assert.deepEqual([model.requests, await outcomes()], [[], []]);
  assert.notDeepEqual(await waitsFor(), []);
});

Deno.test("work waits at the cap, and resumes when it is raised or the day ends", async () => {
  await turnOnDear({ model_daily_cap_usd: 0.5, model_news_share_percent: 100, model_concurrency: 4 });
  await queueEchoes(project, 1500);
  assert.equal((await work()).echoes, 2);
  assert.deepEqual([await waitsFor(), await wakeUps(), await spent()], [["1498 daily_cap"], 0, 0.4]);
  assert.deepEqual(
    await project.column(`
      select distinct date_trunc('hour', vt + interval '1 minute') = date_trunc('day', now(), 'UTC') + interval '24 hours'
      from pgmq.q_echo`),
    [true],
  );

  await changeSetting(project.db, "model_daily_cap_usd", "0.6");
  assert.equal(await wakeUps(), 1);
  assert.equal((await work()).echoes, 1);

  await project.stack.database.runScript("update model_spend set day = day - 1; update pgmq.q_echo set vt = now()");
  assert.equal((await work()).echoes, 3);
  assert.deepEqual(new Set(await attemptsUsed()), new Set([0]));
});

Deno.test("news cannot use seeding's share, nor one workspace another's, and their jobs share no prompt", async () => {
  await turnOnDear({ model_daily_cap_usd: 2, model_concurrency: 2 });
  const [a, b] = await project.column("insert into workspaces (name) values ('a'), ('b') returning id");
  const owners = [{}, { seedJobId: 1 }, { workspaceId: a }, { workspaceId: b }];
  for (const owner of owners) {
    await queueEchoes(project, 5, owner);
    await work();
  }
  const spentBy = await Promise.all(
    [
      "workspace_id is null and purpose = 'extraction'",
      "purpose like '%seed%'",
      ...[a, b].map((id) => `workspace_id = '${id}'`),
    ]
      .map(spent),
  );
  assert.deepEqual(spentBy, [0.6, 0.4, 0.2, 0.2]);

  await changeSetting(project.db, "model_daily_cap_usd", "100");
  assert.equal((await work({ batchSize: 100 })).modelAnswers, owners.length);

  const before = (await getSpend(project.db)).todayUsd;
  await project.sql("delete from workspaces where id = $1", a);
  assert.equal((await getSpend(project.db)).todayUsd, before);
});

Deno.test("a run of seeding stops at its own budget, over all its days, and goes on when that is raised", async () => {
  await turnOnDear({ model_concurrency: 1 });
  await project.sql("select private.set_seed_budget(1, 0.4)");
  for (const seedJobId of [1, 2]) await queueEchoes(project, 3, { seedJobId });
  assert.equal((await work()).echoes, 5);

  await project.stack.database.runScript("update model_spend set day = day - 1; update pgmq.q_echo set vt = now()");
  await work();
  assert.deepEqual(await waitsFor(), ["1 seed_budget"]);
  await project.sql("select private.set_seed_budget(1, 0.6)");
  assert.equal((await work()).echoes, 1);
});

Deno.test("a killed worker's call counts for its day and no longer, and its slots come free", async () => {
  await turnOnDear({ model_daily_cap_usd: 0.5, model_news_share_percent: 100 });
  await queueEchoes(project, 2);
  await project.rpc("begin_model_run");
  await project.rpc("reserve_model_call", { purpose: "extraction", model: "m", key_ids: ["k"], most_usd: 0.3 });
  assert.deepEqual([await work(), await wakeUps()], [{}, 0]);

  await project.stack.database.runScript(`
    update private.model_runs set leased_until = now();
    update ai_cost_log set created_at = now() - interval '11 minutes';
    update model_spend set day = private.utc_day(now() - interval '11 minutes');
    select private.prune_logs();`);
  assert.equal((await work()).echoes, 1);
  assert.deepEqual([await outcomes(), await spent()], [["lost", "answered"], 0.5]);

  await project.stack.database.runScript("update model_spend set day = day - 1; update pgmq.q_echo set vt = now()");
  assert.equal((await work()).echoes, 1);
});

Deno.test("workers together keep to the concurrency, and are woken to fill it", async () => {
  await model.turnOn({ model_concurrency: 40 });
  await queueEchoes(project, 1);
  assert.equal(await wakeUps(), 1);
  await queueEchoes(project, 40);
  assert.equal(await wakeUps(), 3);

  await changeSetting(project.db, "model_concurrency", "20");
  const allUnderWay = Promise.withResolvers();
  model.replies.echo = async (call) => {
    if (model.mostAtOnce === 20) allUnderWay.resolve();
    await allUnderWay.promise;
    return echoReply(call);
  };
  await Promise.all([work(), work(), work()]);
  assert.deepEqual([model.mostAtOnce, await attemptsUsed()], [20, []]);
});

Deno.test("a worker that waits for a model takes the place of none that would place articles", async () => {
  await model.turnOn({ max_parallel_runs: 1 });
  await queueEchoes(project, 1);
  await project.rpc("begin_run", { function_name: "worker" });
  await project.rpc("begin_model_run");
  await project.push([BRIDGE]);
  assert.equal(await wakeUps(), 1);
});

Deno.test("a call that could not have its turn in time is handed back, and leaves no trace", async () => {
  await model.turnOn({ model_requests_per_minute: 1 });
  project.stack.outside.secrets.OPENAI_API_KEY = "sk-slow";
  await queueEchoes(project, 3);
  const platform = project.platform();
  const wallClockLeftMs = () => model.requests.length < 2 ? 70_000 : 0;
  assert.equal((await workEchoes({ ...platform, budget: { ...platform.budget, wallClockLeftMs } })).echoes, 2);
  assert.deepEqual([await outcomes(), await attemptsUsed()], [["answered", "answered"], [0]]);
  assert.equal((await getSpend(project.db)).todayUsd, await spent());
});

Deno.test("a worker claims no more once the wait for a turn is longer than the time it has", async () => {
  await model.turnOn({ model_requests_per_minute: 30, model_concurrency: 2 });
  project.stack.outside.secrets.OPENAI_API_KEY = "sk-steady";
  await queueEchoes(project, 12);
  const platform = project.platform();
  const { echoes } = await workEchoes({ ...platform, budget: { ...platform.budget, wallClockLeftMs: () => 51_500 } });
  assert.ok(echoes > 2 && echoes < 12);
  assert.deepEqual(await attemptsUsed(), Array(12 - echoes).fill(0));
});

Deno.test("doctor makes one small call, but only under a cap, and names what is wrong without the key", async () => {
  const check = () => checkModels(targetOf(project), { secrets: Object.keys(project.stack.outside.secrets) });
  model.replies.doctor = () => ({ city: "Lisbon" });
  await model.turnOn({ model_daily_cap_usd: 0 });
  assert.match((await check()).remedy, /config set model_daily_cap_usd/);

  await model.turnOn();
  model.play("bad_key");
  const { status, finding } = await check();
  assert.deepEqual([status, /refuses the key/.test(finding), finding.includes(MODEL_KEY)], ["fail", true, false]);
  assert.equal((await check()).status, "ok");
  assert.deepEqual(await project.column("select purpose from ai_cost_log"), ["doctor", "doctor"]);

  await changeSetting(project.db, "model_strong", "gpt-5-mini");
  assert.match((await check()).finding, /no known price \(gpt-5-mini\)/);
  assert.deepEqual((await listModels(project.db)).unpriced, ["gpt-5-mini"]);
});

Deno.test("operators see the spend, only ops set prices, and other users can do neither", async () => {
  await model.turnOn();
  await queueEchoes(project, 1);
  await work();
  const user = await project.signedInClient();
  const { email } = (await user.auth.getSession()).data.session.user;
  const setPrice = () => setModelPrice(user, { model: "gpt-6-luna", input: 1, output: 2 });

  await assert.rejects(getSpend(user), /operator role/);
  assert.deepEqual([
    (await user.from("ai_cost_log").select()).data,
    (await user.rpc("spend_by_purpose", { days: 1 })).data,
  ], [[], []]);
  await project.rpc("set_operator", { email, role: "editor" });
  assert.deepEqual(await getSpend(user), await getSpend(project.db));
  await assert.rejects(setPrice(), /operator role/);
  await project.rpc("set_operator", { email, role: "ops" });
  const { prices, reasoningEffort } = await setPrice();
  assert.deepEqual([prices.output, reasoningEffort], [2, "none"]);
});
