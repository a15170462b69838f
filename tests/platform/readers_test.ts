import assert from "node:assert/strict";
import { changeSetting } from "../../shared/platform/settings.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE } from "../support/samples.ts";

const project = useProject();
const READABLE = ["articles", "stories", "ranked_stories", "story_articles", "fact_records", "fact_evidence"];

async function tablesSeenBy(client) {
  const seen = [];
  for (const table of READABLE) if ((await client.from(table).select()).data.length > 0) seen.push(table);
  return seen;
}

Deno.test("the readers setting narrows who sees content, and the taxonomy stays open", async () => {
  await project.push([BRIDGE]);
  await project.work();
  const user = await project.signedInClient();
  for (
    const [readers, ...expected] of [["public", READABLE, READABLE], ["signed_in", [], READABLE], [
      "service_role",
      [],
      [],
    ]]
  ) {
    await changeSetting(project.db, "readers", readers);
    assert.deepEqual([await tablesSeenBy(project.anon), await tablesSeenBy(user)], expected, readers);
  }
  assert.deepEqual(await tablesSeenBy(project.db), READABLE);
  assert.ok((await project.anon.from("topic_category_aliases").select()).data.length >= 15);
});

Deno.test("readers get a short snippet, and neither the full text nor an unpublished fact", async () => {
  await project.push([{ ...BRIDGE, summary: `${BRIDGE.summary} ${"more words ".repeat(100)}` }]);
  await project.work();
  await project.sql("update fact_records set is_published = false");

  const [{ snippet }] = (await project.anon.from("articles").select()).data;
  assert.ok(snippet.length <= 280 && /(more|words)…$/.test(snippet), snippet);
  assert.equal((await project.anon.from("article_texts").select()).error.code, "42501");
  assert.deepEqual(await tablesSeenBy(project.anon), READABLE.slice(0, 4));
});

Deno.test("requests that arrive together keep their own roles", async () => {
  const clients = Array.from({ length: 40 }, (_, index) => index % 2 === 0 ? project.anon : project.db);
  const responses = await Promise.all(clients.map((client) => client.from("settings").select()));
  assert.deepEqual(responses.map(({ status }) => status), clients.map((client) => client === project.db ? 200 : 401));
});

Deno.test("a setting refuses a value that it cannot take, and says what it can", async () => {
  await assert.rejects(changeSetting(project.db, "readers", "all"), /one of public, signed_in, service_role/);
  for (const value of ["0", "1.5", "soon", "99999999999"]) {
    await assert.rejects(changeSetting(project.db, "poll_interval_minutes", value), /from 1 to 1440/);
  }
  await assert.rejects(changeSetting(project.db, "pol_interval", "5"), /poll_interval_minutes/);
});
