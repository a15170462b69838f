import assert from "node:assert/strict";
import { runDueSchedules, sendQueuedRequests } from "../../local/timer.ts";
import { loopbackFetch, serveSite } from "../support/network.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE, catalogOf, rss, source } from "../support/samples.ts";

const project = useProject();
let url;
Deno.test.beforeAll(async () => void (url = await project.stack.listen(0)));

const tick = (minute = "00") => runDueSchedules(project.stack.database, new Date(`2027-01-02T10:${minute}:00Z`));
const wakeUps = () => project.column("delete from net.http_request_queue returning split_part(url, '/', 6)");
const post = (name, headers, method = "POST") => loopbackFetch(`${url}/functions/v1/${name}`, { method, headers });

Deno.test("the functions refuse every caller but the secret key", async () => {
  const { publishableKey, secretKey } = project.stack.keys;
  const { data } = await (await project.signedInClient()).auth.getSession();
  const strangers = [{}, { apikey: publishableKey }, { apikey: `${secretKey}x` }, {
    apikey: publishableKey,
    authorization: `Bearer ${data.session.access_token}`,
  }];
  for (const name of ["ingest", "sync", "worker"]) {
    for (const headers of strangers) assert.equal((await post(name, headers)).status, 401);
    assert.equal((await post(name, { apikey: secretKey }, "GET")).status, 405);
  }
  assert.equal((await post("constructor", { apikey: secretKey })).status, 404);
  assert.deepEqual(await project.sql("table function_runs"), []);
});

Deno.test("a function answers 202, works on, and records how it went", async () => {
  await project.push([BRIDGE]);
  assert.equal((await post("worker", { apikey: project.stack.keys.secretKey })).status, 202);
  await project.stack.settled();
  assert.deepEqual(await project.sql("select status, report -> 'placed' as placed from function_runs"), [{
    status: "succeeded",
    placed: 1,
  }]);

  await assert.rejects(project.call("sync", { catalog: {} }));
  assert.match((await project.column("select error from function_runs where status = 'failed'"))[0], /not valid/);
});

Deno.test("an idle store wakes nothing, and every schedule runs cleanly", async () => {
  const minutes = await project.column(
    "select distinct lpad(replace(split_part(schedule, ' ', 1), '*', '0'), 2, '0') from cron.job",
  );
  for (const minute of minutes) await tick(minute);
  assert.deepEqual(await wakeUps(), []);
  assert.deepEqual(
    await project.column("select distinct status from cron.job left join cron.job_run_details using (jobid)"),
    ["succeeded"],
  );
});

Deno.test("one tick takes a due feed all the way to facts", async () => {
  await using site = serveSite({ "/": rss([{ title: BRIDGE.title, link: BRIDGE.url, description: BRIDGE.summary }]) });
  await project.sync(source("a", { feedUrl: site.url("/") }));
  await tick();
  while (await sendQueuedRequests(project.stack.database, loopbackFetch) > 0) await project.stack.settled();

  assert.deepEqual(await project.column("select function_name from function_runs order by id"), [
    "sync",
    "ingest",
    "worker",
  ]);
  assert.equal((await project.rpc("store_status")).facts, 2);
});

Deno.test("a backlog wakes several runs, up to the limit and less those under way", async () => {
  await project.sync(...Array.from({ length: 700 }, (_, index) => source(`s${index}`)));
  await tick();
  assert.deepEqual(await wakeUps(), Array(4).fill("ingest"));
  await project.rpc("begin_run", { function_name: "ingest" });
  await tick();
  assert.equal((await wakeUps()).length, 3);
});

Deno.test("sync is woken only while the catalog is a bundled one", async () => {
  for (const [origin, expected] of [["uploaded", []], ["bundled", ["sync"]]]) {
    await project.rpc("sync_catalog", { catalog: catalogOf(), origin });
    await tick("07");
    assert.deepEqual(await wakeUps(), expected);
  }
});

Deno.test("pruning drops old logs and index entries, marks killed runs, and keeps content", async () => {
  await project.push([{ ...BRIDGE, categories: ["Zorbing"] }]);
  await project.work();
  await project.stack.database.runScript(`
    update function_runs set started_at = now() - interval '15 days';
    update unmapped_category_log set logged_at = now() - interval '15 days';
    update private.story_profiles set indexed_on = current_date - 6;
    insert into function_runs (function_name, started_at) values ('ingest', now() - interval '1 hour');`);
  const before = await project.rpc("store_status");
  await tick("37");

  assert.deepEqual(await project.column("select status from function_runs"), ["killed"]);
  assert.deepEqual([
    await project.sql("table unmapped_category_log"),
    await project.sql("table private.story_profiles"),
  ], [
    [],
    [],
  ]);
  assert.deepEqual({ ...await project.rpc("store_status"), megabytes: 0 }, { ...before, megabytes: 0 });
});
