import assert from "node:assert/strict";
import { ROUTES } from "../../shared/api/routes.ts";
import { readFeed } from "../../shared/ingest/read-feed.ts";
import { ask, asService, asUser, routeOf, send } from "../support/api.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE, bytesOf, catalogOf, COMET, source } from "../support/samples.ts";
import { operator, tenant } from "../support/tenants.ts";

const project = useProject();
const used = new Set();

function client(headers) {
  return (line, body) => (used.add(routeOf(line)), ask(project, line, headers, body));
}
const anyone = client({});
const asOperator = async (role) => client(await asUser(project, await operator(project, role)));

const MOONS = [["Mars", "Phobos"], ["Jupiter", "Ganymede"], ["Saturn", "Titan"], ["Uranus", "Titania"], [
  "Neptune",
  "Triton",
]];
const PLANETS = {
  dataset: "planets",
  records: MOONS.map(([Planet, moon]) => ({ Planet, "Largest moon": moon, Notes: "ask the buyer" })),
  mapping: { topic: "science" },
};

Deno.test("anyone reads stories, facts and changes, page by page", async () => {
  await project.publish([BRIDGE, { ...COMET, categories: ["science"] }]);
  const first = await anyone("GET /stories?limit=1");
  const second = await anyone(`GET /stories?limit=1&cursor=${first.cursor}`);
  assert.deepEqual([...first.stories, ...second.stories].map(({ url }) => url).sort(), [BRIDGE.url, COMET.url]);

  const [{ id }] = (await anyone("GET /stories?topic=science")).stories;
  const [fact] = (await anyone(`GET /stories/${id}`)).facts;
  assert.deepEqual((await anyone(`GET /facts?storyId=${id}`)).facts, [fact]);
  assert.equal((await anyone(`GET /facts/${fact.id}`)).evidence[0].quote, COMET.summary);
  assert.deepEqual((await anyone("GET /search?query=412")).articles.map(({ url }) => url), [COMET.url]);
  assert.ok((await anyone("GET /changes?query=comet")).changes.some((change) => change.id === id));
});

Deno.test("a topic's feeds give a reader its stories, with markup still text", async () => {
  const story = { ...COMET, title: "Comet ]]> & <b", summary: "It is 1 < 2 <img src=x onerror=alert(1)> & so on." };
  await project.publish([BRIDGE, { ...story, categories: ["science"] }]);
  for (const file of ["stories.rss", "stories.json"]) {
    const read = async (topic) => {
      await anyone(`GET /feeds/${file}?topic=${topic}`);
      return readFeed(bytesOf((await send(project, `GET /feeds/${file}?topic=${topic}`)).text)).items;
    };
    assert.deepEqual(
      (await read("science")).map(({ url, title, summary }) => ({ url, title, summary })),
      [story],
      file,
    );
    assert.deepEqual(await read("sports"), [], file);
  }
});

Deno.test("an editor mends an unmapped label and rules on facts", async () => {
  const editor = await asOperator("editor");
  await project.publish([{ ...COMET, categories: ["Skywatch"] }]);
  assert.deepEqual((await editor("GET /topics/unmapped")).labels.map(({ label }) => label), ["Skywatch"]);
  await editor("POST /topics/aliases", { label: "Skywatch", topic: "science" });
  assert.equal((await anyone("GET /topics/resolve?label=skywatch")).topic.slug, "science");
  assert.equal((await anyone("GET /topics?maxDepth=0")).topics.length, 31);

  const [{ id }] = (await anyone("GET /facts")).facts;
  const statement = "A comet found at Mount Orrin circles the Sun in 412 years.";
  assert.equal((await editor(`PATCH /facts/${id}`, { statement })).statement, statement);
  await editor("POST /facts/retract", { ids: [id] });
  assert.equal((await send(project, `GET /facts/${id}`)).status, 404);
  assert.deepEqual((await editor("GET /facts/review?status=withdrawn")).facts.map((fact) => fact.id), [id]);
  await editor("POST /facts/approve", { ids: [id] });
  assert.equal((await anyone(`GET /facts/${id}`)).checkedBy, "editor");
});

Deno.test("records become a quiz once they are published, and can be rolled back", async () => {
  const editor = await asOperator("editor");
  await editor("PUT /seed/entries?dryRun=true", PLANETS);
  assert.deepEqual((await editor("GET /seed/entries")).entries, []);
  const [{ jobId, withheldColumns }] = (await editor("PUT /seed/entries", PLANETS)).datasets;
  assert.deepEqual(withheldColumns, ["Notes"]);
  await project.work();
  assert.equal((await editor("GET /seed/entries")).entries.length, 5);
  await editor("POST /seed/publish?dryRun=true");
  assert.deepEqual((await anyone("GET /quiz")).questions, []);

  assert.equal((await editor("POST /seed/publish")).published, 5);
  const [{ id, options }] = (await anyone("GET /quiz?styles=multiple_choice,reverse_lookup&limit=1")).questions;
  const grades = await Promise.all(options.map((answer) => anyone(`POST /challenges/${id}/answers`, { answer })));
  assert.equal(grades.filter(({ isCorrect }) => isCorrect).length, 1);
  assert.equal((await anyone(`GET /challenges/${id}`)).challenge.correctAnswer, grades[0].correctAnswer);
  assert.ok((await editor("GET /challenges?limit=100")).challenges.some((challenge) => challenge.id === id));

  assert.equal((await editor("POST /seed/explode?dryRun=true")).jobId, null);
  const topics = [{ topic: "science", count: 3 }];
  assert.equal((await editor("POST /seed/generate?dryRun=true", { topics })).units, 3);
  assert.equal((await editor("POST /seed/retry")).retried, 0);
  assert.equal((await editor("GET /seed/stats")).jobs[0].facts, 5);
  assert.equal((await send(project, "POST /seed/rollback", asService(project))).status, 400);
  assert.equal((await editor("POST /seed/rollback", { jobId })).facts, 5);
  assert.deepEqual((await anyone("GET /facts")).facts, []);
});

Deno.test("an operator keeps sources and workspaces, and a member chooses for its own", async () => {
  const admin = await asOperator("super_admin");
  assert.deepEqual((await admin("POST /sources/sync", { catalog: catalogOf(source("a"), source("b")) })).added, [
    "a",
    "b",
  ]);
  assert.deepEqual((await anyone("GET /sources?search=b.example")).sources.map(({ id }) => id), ["b"]);

  const { id } = await admin("POST /workspaces", { name: "Desk" });
  const user = await tenant(project);
  await admin(`POST /workspaces/${id}/members`, { email: user.email, role: "manager" });
  const member = client(await asUser(project, user));
  assert.equal((await member(`GET /workspaces/${id}/members`)).members[0].email, user.email);
  assert.equal((await member(`POST /workspaces/${id}/sources/select`, { sources: ["a", "b"] })).changed, 2);
  assert.equal((await member(`POST /workspaces/${id}/sources/deselect`, { sources: ["b"] })).changed, 1);
  const own = await member(`POST /workspaces/${id}/sources`, { url: "https://own.example/feed", isFeed: true });
  assert.deepEqual((await member(`GET /sources/health?workspace=${id}`)).sources.map(({ id }) => id).sort(), [
    "a",
    own.id,
  ]);
  await member(`POST /sources/${own.id}/refresh`);
  assert.ok((await member(`POST /sources/${own.id}/erase`, { remove: true })).isFinished);

  await admin("POST /sources/clean-up");
  await admin(`DELETE /workspaces/${id}`);
  assert.deepEqual((await member("GET /workspaces")).workspaces.map(({ id }) => id), [user.workspace]);
});

Deno.test("an operator changes settings and retries dead letters, past one page", async () => {
  const service = client(asService(project));
  await service("PUT /settings/stall_minutes", { value: 20 });
  assert.equal((await service("GET /settings")).settings.find(({ key }) => key === "stall_minutes").value, "20");
  const refused = await send(project, "PUT /settings/stall_minutes", asService(project), { value: "soon" });
  assert.deepEqual([refused.status, refused.json.error.code], [400, "bad_setting"]);

  await project.sql(`insert into dead_letters (kind, payload, attempts, error)
    select 'extract_facts', '{}', 3, 'It broke.' from generate_series(1, 101)`);
  const { cursor } = await service("GET /dead-letters");
  assert.equal((await service(`GET /dead-letters?cursor=${cursor}`)).deadLetters.length, 1);
  assert.equal((await service("POST /dead-letters/retry")).retried, 101);
  assert.equal((await service("GET /queues")).queues.find(({ kind }) => kind === "extract_facts").ready, 101);
  assert.equal((await service("GET /spend")).capUsd, 0);

  const { email } = await operator(project, "ops");
  await service("POST /operators", { email, role: null });
  assert.ok((await service("GET /operators")).operators.every((other) => other.email !== email));
});

Deno.test("health fails while work is overdue and none is being done", async () => {
  const stalls = async () => {
    const { status, json } = await send(project, "GET /health");
    return [status, json.error?.message];
  };
  await project.sync(source("a"));
  await project.push([BRIDGE]);
  await anyone("GET /health");

  await project.sql("update source_catalog_entries set next_poll_at = now() - interval '1 hour' where id = 'a'");
  assert.deepEqual(await stalls(), [503, "ingestion_stalled"]);
  await project.sql("update source_catalog_entries set last_fetched_at = now() where id = 'a'");
  assert.deepEqual(await stalls(), [200, undefined]);

  await project.sql(
    "update articles set first_seen_at = now() - interval '1 hour', published_at = '2020-01-01' where true",
  );
  assert.deepEqual(await stalls(), [503, "queue_stalled"]);
  await project.work();
  assert.deepEqual(await stalls(), [200, undefined]);

  await project.sql("delete from function_runs where true");
  await project.rpc("enqueue_jobs", { kind: "extract_facts", payloads: [{}] });
  assert.deepEqual(await stalls(), [200, undefined]);
  await project.sql("update pgmq.q_extract_facts set vt = now() - interval '1 hour' where true");
  await project.rpc("change_setting", { key: "size_ceiling_mb", value: "1" });
  assert.deepEqual(await stalls(), [503, "ingestion_paused, queue_stalled"]);
});

Deno.test("the OpenAPI document has every route, and the tests have called each", async () => {
  const { paths } = await anyone("GET /openapi.json");
  assert.equal(Object.values(paths).flatMap(Object.keys).length, ROUTES.length);
  assert.deepEqual(paths["/stories/{id}"].get.parameters.map(({ name }) => name), ["id"]);
  assert.deepEqual(ROUTES.filter((route) => !used.has(route)).map(({ endpoint }) => endpoint), [
    "POST /sources/:id/articles",
  ]);
});
