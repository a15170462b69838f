import assert from "node:assert/strict";
import { runDueSchedules } from "../../local/timer.ts";
import { dataOf } from "../../shared/platform/database.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE, COMET, hoursAgo } from "../support/samples.ts";
import { operator, tenant } from "../support/tenants.ts";

const project = useProject();

const sumOf = (periods, name) => periods.reduce((sum, period) => sum + period[name], 0);
const firstQuote = async () => {
  const [evidence] = await project.sql(
    "select fact_record_id, article_id::int, quote from fact_evidence order by quote",
  );
  return [{ fact_id: evidence.fact_record_id, article_id: evidence.article_id }, evidence.quote];
};

Deno.test("activity counts all that is stored, and puts each article in the period of its publication", async () => {
  const [recent, old] = [hoursAgo(5), hoursAgo(24 * 5)];
  await project.publish([{ ...BRIDGE, publishedAt: recent }, { ...COMET, publishedAt: old }]);
  await project.sql(`insert into model_spend (day, purpose, model, cost_usd)
    select (now() at time zone 'UTC')::date - 1, 'test', model, 0.25 from unnest('{a,b}'::text[]) model`);
  const { facts } = await project.rpc("store_status");
  const hoursOf = ({ periods }, length) =>
    periods.filter(({ articles }) => articles).map(({ start }) => start.slice(0, length));

  const day = await project.rpc("get_activity", { days: 1 });
  assert.deepEqual(day.totals, { articles: 2, stories: 2, facts, disputedFacts: 0, drafts: 0 });
  assert.deepEqual([day.unit, day.periods.length, hoursOf(day, 13)], ["hour", 24, [recent.slice(0, 13)]]);
  assert.deepEqual([sumOf(day.periods, "stories"), sumOf(day.periods, "facts")], [1, facts]);
  assert.deepEqual(day.spend.map(({ usd }) => usd), [0, 0, 0, 0, 0, 0.5, 0]);

  const month = await project.rpc("get_activity", { days: 30 });
  assert.deepEqual([month.periods.length, hoursOf(month, 10)], [30, [old.slice(0, 10), recent.slice(0, 10)]]);
  for (const days of [0, 367, null]) await assert.rejects(project.rpc("get_activity", { days }), /from 1 to 366/);
});

Deno.test("each schedule has its last run, and its function's", async () => {
  await project.work();
  await project.rpc("finish_run", {
    run_id: await project.rpc("begin_run", { function_name: "worker" }),
    cpu_ms: 1,
    error: "No room",
  });
  await runDueSchedules(project.stack.database, new Date("2027-01-01T00:37:00Z"));

  const schedules = Object.fromEntries(
    (await project.rpc("list_schedules")).map((schedule) => [schedule.name, schedule]),
  );
  assert.deepEqual([schedules.prune.lastRun.status, schedules.prune.lastFunctionRun], ["succeeded", null]);
  assert.deepEqual([schedules.sync.lastRun, schedules.worker.lastFunctionRun.error], [null, "No room"]);
});

Deno.test("a quote's context joins up with it, counted in characters, and is bounded", async () => {
  const filler = "We 🌉 like it here, you know. ".repeat(12);
  await project.publish([{ ...BRIDGE, summary: `${filler}${BRIDGE.summary} ${filler}`.trim() }]);
  const [ids, quote] = await firstQuote();
  const { before, after, isCutBefore, isCutAfter } = await project.rpc("get_quote_context", ids);

  const [body] = await project.column("select body from article_texts");
  assert.ok(body.includes(before + quote + after));
  assert.deepEqual([[...before].length, [...after].length, isCutBefore, isCutAfter], [200, 200, true, true]);
});

Deno.test("these are for operators, who are not given a tenant's text", async () => {
  const [member, ops] = [await tenant(project), await operator(project, "ops")];
  await project.publish([BRIDGE], { workspace: member.workspace });
  const [ids] = await firstQuote();

  for (const [name, given] of [["get_activity"], ["list_schedules"], ["get_quote_context", ids]]) {
    await assert.rejects(dataOf(member.db.rpc(name, given)), /operator role/);
  }
  assert.equal((await dataOf(ops.db.rpc("get_activity"))).totals.articles, 1);
  assert.equal(await dataOf(ops.db.rpc("get_quote_context", ids)), null);
  assert.ok((await project.rpc("get_quote_context", ids)).before.startsWith(BRIDGE.title));
});
