import assert from "node:assert/strict";
import { openPostgresDatabase } from "../../local/postgres-database.ts";
import { openStack } from "../../local/stack.ts";
import { makeChallengesByRule } from "../../shared/challenges/rules/make-by-rule.ts";
import { retractFacts } from "../../shared/facts/review.ts";
import { serveModel, turnModelsOn } from "../support/model-server.ts";
import { eventually, loopbackOutside } from "../support/network.ts";
import { startPostgres } from "../support/postgres-server.ts";
import { driveStack } from "../support/project.ts";
import { BRIDGE, COMET } from "../support/samples.ts";

async function openProject(url) {
  const project = driveStack(await openStack(await openPostgresDatabase(url), loopbackOutside()));
  return { ...project, [Symbol.asyncDispose]: project.stack.close };
}

/** Starts `second` while the transaction of `first` is open, and commits that once something waits for it. */
async function overlap(project, first, second) {
  let waiting;
  await project.stack.database.connection.driver.begin(async (open) => {
    await first(open);
    waiting = second();
    await eventually(async () => (await project.sql("select from pg_locks where not granted")).length > 0);
  });
  await waiting;
}

Deno.test("a retraction that waits for a merge reaches the surviving story's rewording", async () => {
  using postgres = startPostgres();
  await using project = await openProject(postgres.createDatabase());
  await project.publish([BRIDGE, COMET]);
  const [fact] = await project.sql("select id, story_id from fact_records where statement = $1", COMET.summary);
  const [survivor] = await project.column("select id from stories where id <> $1", fact.story_id);

  await overlap(project, async (merging) => {
    await merging`select private.merge_story(${fact.story_id}, ${survivor})`;
    await merging`insert into fact_records (story_id, statement, fingerprint, source_type, method)
      values (${survivor}, ${COMET.summary}, gen_random_uuid(), 'news_extraction', 'model')`;
  }, () => retractFacts(project.db, [fact.id]));
  assert.deepEqual(await project.column("select status from fact_records where method = 'model'"), ["withdrawn"]);
});

Deno.test("whoever finds a story merged lets go of the others before waiting for its survivor", async () => {
  using postgres = startPostgres();
  await using project = await openProject(postgres.createDatabase());
  await project.sql("insert into stories (title) select 'A story' from generate_series(1, 3)");
  const [survivor, other, absorbed] = await project.column("select id from stories order by id");
  await project.sql("select private.merge_story($1, $2)", absorbed, survivor);

  let waiting;
  await project.stack.database.connection.driver.begin(async (open) => {
    await open`select from stories where id = ${survivor} for no key update`;
    waiting = project.column("select cardinality(private.hold_stories(array[$1, $2]::uuid[]))", absorbed, other);
    await eventually(async () => (await project.sql("select from pg_locks where not granted")).length > 0);
    await open`select from stories where id = ${other} for no key update nowait`;
  });
  assert.deepEqual(await waiting, [2]);
});

Deno.test("making challenges waits for no fact that is being changed, and comes back to it", async () => {
  using postgres = startPostgres();
  await using project = await openProject(postgres.createDatabase());
  await project.publish([BRIDGE]);
  const challenged = () => project.column("select distinct fact_record_id from fact_challenge_content order by 1");
  const [changing, ...others] = await challenged();
  await project.sql(
    "select private.drop_challenges(array_agg(id)), private.queue_challenges(array_agg(id)) from fact_records",
  );

  await project.stack.database.connection.driver.begin(async (open) => {
    await open`update fact_records set updated_at = now() where id = ${changing}`;
    assert.equal((await makeChallengesByRule(project.platform())).failedJobs, 0);
    assert.deepEqual(await challenged(), others);
  });
  await project.work();
  assert.deepEqual(await challenged(), [changing, ...others]);
});

Deno.test("a quote that is committed while its article's page is stored moves to the new text", async () => {
  using postgres = startPostgres();
  await using project = await openProject(postgres.createDatabase());
  await project.publish([BRIDGE]);
  const visits = await project.sql(`
    insert into private.wanted_pages (article_id, host, lease_token) select id, 'one.example', gen_random_uuid() from articles
    returning article_id::integer as "articleId", lease_token as "leaseToken", 'read' as status, 'More of the page.' as text`);

  await overlap(project, async (committing) => {
    await committing`select private.lock_stories(array(select id from stories))`;
    await committing`
      with fact as (
        insert into fact_records (story_id, statement, fingerprint, source_type, method, status)
        select id, 'Restated.', gen_random_uuid(), 'news_extraction', 'model', 'validated' from stories returning id
      )
      insert into fact_evidence select fact.id, articles.id, 1, title, 0 from fact, articles`;
  }, () => project.rpc("record_pages", { visits }));
  assert.deepEqual(await project.column("select status from fact_records where method = 'model'"), ["validated"]);
});

Deno.test("workers, corrections and retractions at once neither deadlock nor double a fact", async () => {
  using postgres = startPostgres();
  await using project = await openProject(postgres.createDatabase());
  const linesOf = (input, pattern) => input.split("\n").filter((line) => /^\d/.test(line) && pattern.test(line));
  await using model = serveModel({
    latencyMs: 10,
    replies: {
      extracted_facts: ({ input }) => ({
        repeats: [],
        facts: linesOf(input, /replaced/).map((line) => ({
          text: line.replace(/^\d+ /, "").replace("replaced", "renewed"),
          subject: "",
          fields: [],
          from: [parseInt(line)],
        })),
      }),
      fact_verdicts: ({ input }) => ({
        true: linesOf(input, /./).map((line) => parseInt(line)),
        false: [],
        unknown: [],
      }),
      synthesis: ({ input }) => ({ lines: Array(2).fill({ text: /^1\. (.*?) \|/.exec(input)[1], n: 1 }) }),
    },
  });
  await turnModelsOn(project, model, { model_tier_challenges: "off" });

  const names = [..."bcdfghjklmnp"].map((letter) => `Zq${letter}`);
  const reports = (publisher, beams) =>
    names.map((name) => ({
      url: `https://${publisher}.example/${name}`,
      title: `${name}a ${name}e ${name}i ${name}o`,
      summary: `Word from ${publisher} came. Engineers at ${name}a replaced ${beams} oak beams in ${name}e.`,
    }));
  const workers = () => Array.from({ length: 3 }, project.work);
  await project.push([...reports("one", 212), ...reports("two", 212)]);
  await Promise.all([...workers(), project.push(reports("three", 212))]);
  const retracted = await project.column("select id from fact_records where statement like '%Zqba%'");
  await Promise.all([
    ...workers(),
    retractFacts(project.db, retracted),
    ...["one", "two", "three"].map((publisher) => project.push(reports(publisher, 221).slice(1).reverse())),
  ]);
  await Promise.all(workers());

  const shown = await project.column("select statement from fact_records where status = 'validated' order by 1");
  assert.deepEqual(
    shown.filter((statement) => statement.includes("beams")),
    names.slice(1).map((name) => `Engineers at ${name}a renewed 221 oak beams in ${name}e.`),
  );
  assert.deepEqual(await project.column("select sum(deadlocks)::integer from pg_stat_database"), [0]);
});
