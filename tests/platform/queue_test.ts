import assert from "node:assert/strict";
import { EXTRACT_FACTS, extractFacts } from "../../shared/facts/extract-facts.ts";
import { defer, enqueue, workQueue } from "../../shared/platform/queue.ts";
import { useProject } from "../support/project.ts";

const project = useProject();
const kind = EXTRACT_FACTS.name;
const add = (...names) => enqueue(project.db, EXTRACT_FACTS, names.map((storyId) => ({ storyId, articleIds: [] })));
const claim = (max_count = 10) => project.rpc("claim_jobs", { kind, max_count });
const namesOf = (jobs) => jobs.map(({ payload }) => payload.storyId);
const letTimePass = () => project.sql("update pgmq.q_extract_facts set vt = now() - interval '1 second'");
const depths = async () =>
  (await project.sql("select ready, running, delayed from queue_depths where kind = $1", kind))[0];
const deadLetters = () => project.sql("select payload ->> 'storyId' as name, attempts, error from dead_letters");

Deno.test("queues many jobs in one call, and leases each to one worker", async () => {
  assert.equal(await add(...Array.from({ length: 1500 }, (_, index) => `${index}`)), 1500);
  const claims = await Promise.all([claim(1001), claim(1001)]);
  assert.equal(new Set(namesOf(claims.flat())).size, 1500);
  assert.deepEqual(await depths(), { ready: 0, running: 1500, delayed: 0 });
});

Deno.test("refuses a kind that does not exist", async () => {
  await assert.rejects(project.rpc("enqueue_jobs", { kind: "x; drop table y", payloads: [{}] }), /no job kind/);
});

Deno.test("a failing job waits longer each time, then becomes a dead letter that can be retried", async () => {
  const failing = workQueue(EXTRACT_FACTS, () => Promise.reject(new Error("No luck.")));
  await add("a");
  for (const seconds of [30, 120]) {
    await failing(project.platform());
    assert.deepEqual(
      await project.column(
        "select round(extract(epoch from vt - enqueued_at) / 10)::integer * 10 from pgmq.q_extract_facts",
      ),
      [seconds],
    );
    await letTimePass();
  }
  await failing(project.platform());
  assert.deepEqual(await deadLetters(), [{ name: "a", attempts: 3, error: "No luck." }]);

  assert.equal(await project.rpc("retry_dead_letters"), 1);
  assert.deepEqual([(await project.work()).jobs, await deadLetters()], [1, []]);
});

Deno.test("a job that always kills its worker runs alone and becomes a dead letter, while its neighbours finish", async () => {
  await add("a", "killer", "b");
  await claim();
  const finished = [];
  for (let round = 0; round < 3; round++) {
    await letTimePass();
    for (let jobs = await claim(); jobs.length > 0; jobs = await claim()) {
      assert.equal(jobs.length, 1);
      if (namesOf(jobs)[0] === "killer") continue;
      await project.rpc("commit_extracted_facts", { results: jobs });
      finished.push(...namesOf(jobs));
    }
  }
  assert.deepEqual(finished, ["a", "b"]);
  assert.deepEqual((await deadLetters()).map(({ name, attempts }) => [name, attempts]), [["killer", 3]]);
});

Deno.test("a worker whose lease has passed can neither finish nor fail the job", async () => {
  await add("a");
  const stale = await claim();
  await letTimePass();
  await claim();
  await project.rpc("fail_jobs", { kind, failures: stale.map((job) => ({ ...job, error: "x" })) });
  await project.rpc("commit_extracted_facts", { results: stale });
  assert.deepEqual(await depths(), { ready: 0, running: 1, delayed: 0 });
});

Deno.test("deferring costs no attempt", async () => {
  await add("a");
  for (let round = 0; round < 5; round++) {
    await defer(project.db, EXTRACT_FACTS, (await claim()).map((lease) => ({ lease })), 60);
    assert.deepEqual(await depths(), { ready: 0, running: 0, delayed: 1 });
    await letTimePass();
  }
  assert.deepEqual(await deadLetters(), []);
});

Deno.test("a payload of the wrong shape fails alone", async () => {
  await project.rpc("enqueue_jobs", { kind, payloads: [{ storyId: 7 }] });
  await add("a");
  assert.deepEqual(await extractFacts(project.platform()), { jobs: 1, facts: 0, failedJobs: 1 });
});
