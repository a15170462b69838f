import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { followControlFile, readControlFile } from "../../shared/seeding/control-file.ts";
import { previewRollback, retryFailures, rollBack } from "../../shared/seeding/recovery.ts";
import { cleanUpFacts, explodeEntries, findSuperFacts, generateEntries } from "../../shared/seeding/start-jobs.ts";
import { getSeedStats } from "../../shared/seeding/stats.ts";
import { useModel } from "../support/model-server.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE } from "../support/samples.ts";
import {
  COUNTRIES,
  explosionOf,
  operatorOf,
  publish,
  statementsFor,
  store,
  turnSeedingOn,
} from "../support/seeding.ts";
import { ROOT } from "../support/stores.ts";

const project = useProject();
const model = useModel(project);

const count = async (rows) => (await project.column(`select count(*)::integer from ${rows}`))[0];
const asked = (name) => model.requests.filter((request) => request.name === name);
const lastJob = async () => (await getSeedStats(project.db)).jobs[0];

async function seed(rows = COUNTRIES, file = "countries.csv") {
  const stored = await store(project.db, file, rows);
  await project.work();
  return stored;
}

async function run(start, request) {
  const started = await start(project.db, request);
  await project.work();
  return started;
}

Deno.test("with models off nothing is queued for one, and the reason is given", async () => {
  await seed();
  const { jobId, modelIsOn } = await explodeEntries(project.db);
  assert.deepEqual([jobId, modelIsOn], [null, false]);
  await assert.rejects(generateEntries(project.db, { topics: [{ topic: "jazz", count: 1 }] }), /model_daily_cap_usd/);
  await assert.rejects(generateEntries(project.db, { topics: [{ topic: "zzz", count: 1 }] }, true), /no topic "zzz"/);
});

Deno.test("an explosion gives checked drafts in the topic's schema, and shows a model nothing private", async () => {
  await turnSeedingOn(model);
  await seed([["Country", "Capital", "Notes"], ["Peru", "Lima", "ask Ann"]]);
  await seed([["Thing", "Year"], ["Abacus", 1200]], "unfiled.csv");
  model.replies.exploded_entry = () => ({
    facts: [
      { statement: "Peru covers 1,285,216 square kilometres.", fields: [{ name: "area", value: "1,285,216" }] },
      { statement: "Peru lies in Asia.\u0000", fields: [] },
      { statement: "Peru has llamas.", fields: [{ name: "animal", value: "llamas" }] },
      { statement: "The capital of Peru is Lima.", fields: [] },
    ],
    spinoffs: [],
  });
  model.replies.fact_verdicts = ({ input }) => {
    const wrong = Number(/(\d)\. Peru lies/.exec(input)[1]);
    return { true: [3 - wrong], false: [wrong], unknown: [] };
  };

  const preview = await explodeEntries(project.db, {}, true);
  assert.deepEqual([preview.jobId, preview.units, preview.unfiled, preview.estimatedUsd > 0], [null, 1, 1, true]);
  await run(explodeEntries, { tone: "dry" });
  assert.deepEqual(
    await project.sql(
      "select status, status_reason as reason, fields, source_type from fact_records where method = 'model' order by statement",
    ),
    [
      { status: "validated", reason: "model_agrees", fields: { area: 1285216 }, source_type: "file_seed" },
      { status: "rejected", reason: "unknown_field", fields: {}, source_type: "file_seed" },
      { status: "rejected", reason: "model_disagrees", fields: {}, source_type: "file_seed" },
    ],
  );
  assert.match(model.requests[0].instructions, /Tone: dry/);
  assert.doesNotMatch(JSON.stringify(model.requests.map(({ body }) => body)), /ask Ann/);
  assert.deepEqual(await statementsFor(project.anon), []);
  assert.equal((await explodeEntries(project.db)).units, 0);

  await seed([["Country", "Capital", "Notes"], ["Peru", "Cusco", "ask Ann"]]);
  assert.equal(await count("fact_records where method = 'model' and status = 'validated'"), 0);
  assert.equal((await explodeEntries(project.db, {}, true)).units, 1);
});

Deno.test("a model's fact that differs from its row is rejected, though a second model would agree", async () => {
  await turnSeedingOn(model);
  await seed([["Country", "Capital", "Year founded", "Area (km²)"], ["Peru", "Lima", 1821, 1285216]]);
  const differing = ["Cusco is the capital of Peru.", "Peru was founded in 1824."];
  const agreeing = ["Peru has llamas.", "Peru was founded in 1821 by San Martín.", "Peru's capital, Lima, is dry."];
  const area = { statement: "Peru covers 900,000 square kilometres.", fields: [{ name: "area", value: "900,000" }] };
  model.replies.exploded_entry = () => ({
    facts: [area, ...[...differing, ...agreeing].map((statement) => ({ statement, fields: [] }))],
    spinoffs: [],
  });
  await run(explodeEntries);
  const withReason = async (reason) =>
    (await project.column(`select statement from fact_records where status_reason = '${reason}'`)).sort();
  assert.deepEqual(await withReason("differs_from_row"), [...differing, area.statement].sort());
  assert.deepEqual(await withReason("model_agrees"), agreeing);
});

Deno.test("a model's challenges count towards a job's estimate and its cost", async () => {
  await turnSeedingOn(model);
  await seed(COUNTRIES.slice(0, 2));
  const without = await explodeEntries(project.db, {}, true);
  await turnSeedingOn(model, { model_tier_challenges: "fast" });
  model.replies.challenges = () => ({ facts: [] });
  const { estimatedUsd, jobId } = await run(explodeEntries);
  assert.ok(estimatedUsd > without.estimatedUsd);
  assert.equal(await count(`ai_cost_log where purpose like '%challenges' and seed_job_id = ${jobId}`), 1);
});

Deno.test("spin-offs always have a topic, are not repeated, are bounded, and wait to be asked for", async () => {
  await turnSeedingOn(model, { seed_spinoffs_per_entry: 2 });
  await seed(COUNTRIES.slice(0, 3));
  model.replies.exploded_entry = ({ input }) => {
    const { entry } = JSON.parse(input);
    const names = ["peru", "The Andes", "andes!", `${entry} A`, `${entry} B`];
    return explosionOf(
      entry,
      names.map((name) => ({ name, topicPath: name === "The Andes" ? "travel/nowhere" : "no/such" })),
    );
  };
  await run(explodeEntries, { limit: 1 });
  assert.deepEqual(
    await project.column(
      "select entry.name || ' ' || slug from seed_entry_queue entry join topic_categories topic on topic.id = topic_category_id where source = 'spinoff' order by 1",
    ),
    ["France A countries", "The Andes travel"],
  );
  const { units, waitingSpinoffs } = await run(explodeEntries);
  assert.deepEqual([units, waitingSpinoffs], [1, 2]);

  for (const expected of [4, 8, 0]) assert.equal((await run(explodeEntries, { spinoffs: true })).units, expected);
  assert.equal(await count("unmapped_category_log"), 0);
});

Deno.test("generation asks until it has enough new entries, and stops when a model has no more", async () => {
  await turnSeedingOn(model);
  const lists = [["Miles Davis", "miles davis", "Bebop"], ["Bebop", "Nina Simone", "Swing", "Ragtime"]];
  model.replies.proposed_entries = () => ({ names: lists.shift() ?? ["Bebop"] });
  await run(generateEntries, { topics: [{ topic: "jazz", count: 4 }] });
  assert.deepEqual(await project.column("select name from seed_entry_queue order by 1"), [
    "Bebop",
    "Miles Davis",
    "Nina Simone",
    "Swing",
  ]);
  assert.match(model.requests[1].input, /Miles Davis/);

  const { jobId } = await run(generateEntries, { topics: [{ topic: "jazz", count: 4 }] });
  assert.equal(model.requests.length, 4);
  assert.match((await lastJob()).errors[0], /stopped 4 short/);
  assert.equal((await rollBack(project.db, { jobId })).deletedEntries, 0);
  assert.equal((await rollBack(project.db, { jobId: jobId - 1 })).deletedEntries, 4);
  assert.equal(await count("seed_entry_queue"), 0);
});

Deno.test("a job stops at its budget, says so, and goes on when given more", async () => {
  await turnSeedingOn(model);
  await seed();
  const { jobId } = await run(explodeEntries, { budgetUsd: 0.0012 });
  const stopped = await lastJob();
  assert.deepEqual([stopped.status, stopped.waitingFor, stopped.costUsd <= 0.0012, stopped.entries < 5], [
    "waiting",
    "seed_budget",
    true,
    true,
  ]);
  await retryFailures(project.db, { jobId }, 1);
  await project.work();

  const { jobs: [job], entriesByStatus, spendUsd, workers, openTasks } = await getSeedStats(
    await operatorOf(project, "ops"),
  );
  assert.deepEqual([job.status, job.entries, job.facts, entriesByStatus, openTasks], ["finished", 5, 10, {
    completed: 5,
  }, 0]);
  assert.equal(workers.reduce((sum, { facts }) => sum + facts, 0), 20);
  assert.equal(
    spendUsd,
    Number((await project.column("SELECT SUM(cost_usd::numeric) FROM ai_cost_log WHERE purpose LIKE '%seed%'"))[0]),
  );
});

Deno.test("an entry that keeps failing is marked with its error, and retry mends it", async () => {
  await turnSeedingOn(model);
  await seed();
  model.play("refusal", 3, ({ input }) => input.includes("Peru"));
  await explodeEntries(project.db);
  for (let attempt = 0; attempt < 3; attempt++) {
    await project.work();
    await project.sql("update pgmq.q_seed_explode set vt = now() where true");
  }
  assert.deepEqual(
    await project.column("select name from seed_entry_queue where status = 'failed' and error is not null"),
    ["Peru"],
  );
  const { status, errors } = await lastJob();
  assert.deepEqual([status, errors.length], ["failed", 1]);

  assert.equal(await retryFailures(project.db), 1);
  await project.work();
  assert.deepEqual([await count("seed_entry_queue where status = 'completed'"), await count("dead_letters")], [5, 0]);
});

const FIRMS = [["Firm", "Founded", "Country"], ["Nokia", 1865, "Finland"], ["BASF", 1865, "Germany"], [
  "Sony",
  1946,
  "Japan",
]];

async function connectFirms() {
  await turnSeedingOn(model);
  const stored = await seed(FIRMS, "companies.csv");
  model.replies.super_facts = ({ input }) => {
    const facts = [...input.matchAll(/^(\d)\. .*1865/gm)].map(([, number]) => Number(number));
    const statements = ["Nokia and BASF were both founded in 1865.", "Nokia and BASF were founded in 1866."];
    return { connections: statements.map((statement) => ({ facts, statement })) };
  };
  return { stored, search: await run(findSuperFacts) };
}

const superFacts = () =>
  project.column("select status from fact_records where source_type = 'ai_super_fact' order by statement");

Deno.test("a super fact joins entries that share something, and stands or falls with the facts that it links", async () => {
  const { search } = await connectFirms();
  assert.equal(search.units, 1);
  assert.doesNotMatch(asked("super_facts")[0].input, /Sony/);
  assert.deepEqual(await superFacts(), ["validated", "rejected"]);
  assert.equal((await findSuperFacts(project.db)).units, 0);

  await publish(project.db);
  assert.equal((await project.anon.from("super_fact_links").select()).data.length, 2);
  await seed(FIRMS.with(1, ["Nokia", 1871, "Finland"]), "companies.csv");
  assert.deepEqual(await superFacts(), ["withdrawn", "rejected"]);
});

Deno.test("cleanup keeps a faithful rewrite and its original, and changes nothing public before it is published", async () => {
  await turnSeedingOn(model);
  await seed([["Planet", "Moons", "Mass"], ["Mars", 2, 6], ["Earth", 1, 60], ["Neptune", 16, 1024]], "space.csv");
  await publish(project.db);
  const rewrites = {
    Mars: "Mars has 2 moons.",
    Earth: "Earth has a moon or so.",
    Neptune: "Neptune has 16 moons and 5 rings.",
  };
  model.replies.fact_rewrites = ({ input }) => ({
    rewrites: [...input.matchAll(/^(\d)\. (\w+)/gm)].map(([, number, name]) => ({
      number: Number(number),
      statement: rewrites[name],
    })),
  });
  const before = await statementsFor(project.anon);

  const { jobId, units } = await run(cleanUpFacts);
  assert.equal(units, 3);
  assert.deepEqual(await project.column("select status from fact_rewrites order by original"), [
    "rejected",
    "validated",
    "rejected",
  ]);
  assert.deepEqual(await statementsFor(project.anon), before);
  assert.equal(await publish(project.db), 1);
  assert.deepEqual(
    await statementsFor(project.anon),
    before.with(before.indexOf("Mars – Moons: 2."), "Mars has 2 moons."),
  );
  assert.equal((await cleanUpFacts(project.db)).units, 0);

  await rollBack(project.db, { jobId });
  assert.deepEqual(await statementsFor(project.anon), before);
});

Deno.test("rolling a job back removes what it made, and nothing of the news or of another job", async () => {
  await project.publish([BRIDGE]);
  const { stored } = await connectFirms();
  const explosion = await run(explodeEntries);
  const sizes = () =>
    Promise.all(
      ["story_id is not null", "method = 'rule' and story_id is null", "seed_entry_id is not null and method = 'model'"]
        .map((which) => count(`fact_records where ${which}`)),
    );
  const [news] = await sizes();
  assert.ok(news > 0);

  const preview = await previewRollback(project.db, { jobId: stored.jobId });
  assert.deepEqual([preview.facts, preview.links, preview.resetEntries, await sizes()], [6, 2, 3, [news, 6, 6]]);
  assert.deepEqual(await rollBack(project.db, { jobId: stored.jobId }), preview);
  assert.deepEqual([await sizes(), await superFacts(), await count("super_fact_links")], [[news, 0, 6], [
    "withdrawn",
    "rejected",
  ], 0]);

  await seed(FIRMS, "companies.csv");
  await rollBack(project.db, { jobId: explosion.jobId });
  assert.deepEqual([await sizes(), await count("seed_entry_queue where status = 'pending'")], [[news, 6, 0], 3]);

  await explodeEntries(project.db);
  await rollBack(project.db, {});
  const calls = model.requests.length;
  await project.work();
  assert.deepEqual([await count("fact_records"), model.requests.length], [news, calls]);
  assert.equal(await count("seed_entry_queue where status = 'pending' and facts_generated = 0"), 3);
});

Deno.test("monitoring and resetting by hand work too", async () => {
  await connectFirms();
  await run(explodeEntries);
  const rows = async (query) => (await project.sql(query)).map((row) => Object.values(row).join()).sort();
  assert.deepEqual(await rows("SELECT status, COUNT(*) FROM seed_entry_queue GROUP BY status"), ["completed,3"]);
  assert.deepEqual(await rows("SELECT source_type, COUNT(*) FROM fact_records GROUP BY source_type"), [
    "ai_super_fact,2",
    "file_seed,12",
  ]);
  await project.stack.database.runScript(`
    DELETE FROM fact_records WHERE source_type IN ('file_seed', 'ai_super_fact');
    UPDATE seed_entry_queue SET status = 'pending', facts_generated = 0, spinoffs_discovered = 0;`);
  await run(explodeEntries);
  assert.equal(await count("fact_records"), 12);
  await project.stack.database.runScript("DELETE FROM seed_entry_queue;");
  assert.equal(await count("fact_records"), 0);
  assert.equal((await seed(FIRMS, "companies.csv")).added, 3);
});

Deno.test("the schedule spends nothing until there is a quota, and then tops a topic up once a day", async () => {
  await turnSeedingOn(model);
  const schedule = async () => {
    await project.stack.database.runScript(
      (await project.column("select command from cron.job where jobname = 'factloom-seed-quotas'"))[0],
    );
    await project.work();
  };
  model.replies.proposed_entries = () => ({ names: ["Carthage", "Sparta", "Troy"] });
  await schedule();
  assert.equal(model.requests.length, 0);

  await assert.rejects(project.rpc("set_seed_quota", { topic: "jazz", facts: 5 }), /root topic/);
  await project.rpc("set_seed_quota", { topic: "history", facts: 20, publishes: true });
  await schedule();
  await schedule();
  assert.equal(asked("proposed_entries").length, 1);
  assert.deepEqual(
    (await project.anon.from("fact_records").select("source_type")).data,
    Array(4).fill({ source_type: "evergreen" }),
  );

  await project.sql("update seed_jobs set created_at = created_at - interval '2 days' where true");
  await project.rpc("set_seed_quota", { topic: "history", facts: 4 });
  await schedule();
  assert.equal(asked("proposed_entries").length, 1);
});

Deno.test("the control file directs topics, volumes, tone and budget, and following it twice adds nothing", async () => {
  await turnSeedingOn(model);
  const text = readFileSync(join(ROOT, "SEED.md"), "utf8");
  const control = readControlFile(text.replace(/entries: \d+/g, "entries: 2").replaceAll("\n", "\r\n"));
  model.replies.proposed_entries = ({ input }) => ({
    names: [1, 2, 3].map((number) => `${JSON.parse(input).topic} ${number}`),
  });

  assert.equal((await followControlFile(project.db, control)).units, 4);
  assert.equal((await followControlFile(project.db, control)).units, 0);
  await project.work();
  assert.equal((await followControlFile(project.db, control)).units, 0);
  assert.deepEqual([await count("fact_records"), (await lastJob()).parameters.budgetUsd], [8, 1]);
  assert.match(asked("exploded_entry")[0].instructions, /plain and exact\nPrefer facts/);

  assert.throws(() => readControlFile(text.replace("budget_usd", "budget")), /budget_usd/);
  assert.throws(() => readControlFile("# Topics"), /two lines of ---/);
});
