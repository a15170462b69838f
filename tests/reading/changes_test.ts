import assert from "node:assert/strict";
import { createReader } from "../../shared/reading/reader.ts";
import { eventually } from "../support/network.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE, COMET, HALVES } from "../support/samples.ts";

const project = useProject();

/** The feed waits for every older transaction on the server, and other tests may have some open. */
async function settled() {
  const [now] = await project.column("select pg_current_xact_id()::text");
  await eventually(async () =>
    (await project.column("select pg_snapshot_xmin(pg_current_snapshot()) > $1::text::xid8", now))[0]
  );
}

/** Gives a function that reads all that is new since its last call, two changes at a time. */
function follow(query, cursor) {
  return async () => {
    await settled();
    const changes = [];
    for (let hasMore = true; hasMore;) {
      const page = await createReader(project.anon).getChanges({ cursor, query, limit: 2 });
      changes.push(...page.changes);
      ({ cursor, hasMore } = page);
    }
    return changes;
  };
}
const typesOf = (changes) => changes.map(({ type }) => type).sort().join(" ");

Deno.test("tells what is new, changed, retracted and removed, each once", async () => {
  const next = follow();
  await project.publish([BRIDGE]);
  const first = await next();
  assert.deepEqual([typesOf(first), first[0].story.title, first[1].fact.evidence.length], [
    "fact.new fact.new story.new",
    BRIDGE.title,
    1,
  ]);
  assert.deepEqual(await next(), []);

  await project.publish([{ ...BRIDGE, summary: BRIDGE.summary.replace("212", "221") }]);
  assert.equal(typesOf(await next()), "fact.new fact.retracted story.updated");

  await project.publish([{ ...BRIDGE, url: "https://two.example/", summary: BRIDGE.summary.split(" Engineers")[0] }]);
  assert.equal(typesOf(await next()), "fact.updated story.updated");
  await project.db.from("articles").delete().eq("url", "https://two.example/");
  assert.equal(typesOf(await next()), "fact.updated story.updated");

  await project.db.from("articles").delete().eq("url", BRIDGE.url);
  assert.equal(typesOf(await next()), "fact.retracted fact.retracted story.removed");
});

Deno.test("tells of a merge, and into what", async () => {
  const next = follow();
  await project.publish([HALVES.first]);
  await project.publish([HALVES.second]);
  const [older, newer] = (await next()).filter(({ story }) => story).map(({ id }) => id);
  await project.publish(HALVES.links);

  const changes = await next();
  assert.equal(typesOf(changes), "fact.merged fact.updated fact.updated story.merged story.updated");
  const { id, mergedInto } = changes.find(({ type }) => type === "story.merged");
  assert.deepEqual([id, mergedInto], [newer, older]);
});

Deno.test("a query keeps only what matches, and a retracted fact's text is never given", async () => {
  await project.publish([BRIDGE, COMET]);
  await project.sql("update fact_records set status = 'rejected' where statement like '%comet%'");
  const changes = await follow("comets")();
  assert.equal(typesOf(changes), "fact.retracted story.new");
  assert.deepEqual(Object.keys(changes[1]).sort(), ["at", "id", "type"]);
  assert.equal(typesOf(await follow("unrelated")()), "fact.retracted");
  await assert.rejects(follow("the")(), /too common/);
});

Deno.test('"now" skips the past, and a cursor from before the pruned past is refused', async () => {
  const cursorNow =
    async () => (await settled(), (await createReader(project.anon).getChanges({ cursor: "now" })).cursor);
  const early = await cursorNow();
  await project.publish([BRIDGE]);
  const next = follow(undefined, await cursorNow());
  await project.stack.database.runScript(
    "update private.changes set changed_at = now() - interval '15 days'; select private.prune_changes()",
  );
  await project.publish([COMET]);

  assert.equal(typesOf(await next()), "fact.new story.new");
  await assert.rejects(follow(undefined, early)(), /has expired/);
});
