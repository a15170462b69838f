import assert from "node:assert/strict";
import { allFacts, CSV_HEADER, csvRowOf } from "../../shared/facts/export.ts";
import { approveFacts, editFact, retractFacts, reviewFacts, STANDINGS } from "../../shared/facts/review.ts";
import { readCsv, writeCsv } from "../../shared/files/csv.ts";
import { getFact, listFacts } from "../../shared/reading/facts.ts";
import { getFactSchema, setFactSchema } from "../../shared/validation/fact-schema.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE, COMET, HALVES } from "../support/samples.ts";

const project = useProject();
const [REOPENED, BEAMS] = BRIDGE.summary.split(/(?<=\.) /);
const shown = async (filter, db = project.anon) =>
  (await listFacts(db, filter)).facts.map(({ statement }) => statement).sort();
const idsOf = (pattern) => project.column("select id from fact_records where statement like $1", `%${pattern}%`);

async function operator(role) {
  const client = await project.signedInClient();
  await project.sql(
    "update auth.users set raw_app_meta_data = jsonb_build_object('factloom_role', $1::text) where id = $2",
    role,
    (await client.auth.getUser()).data.user.id,
  );
  return client;
}

Deno.test("a retraction outlasts an edit, a repeat and a rerun, until an editor takes it back", async () => {
  await project.publish([BRIDGE]);
  const [id] = await idsOf("beams");
  await retractFacts(project.db, [id]);
  await project.publish([{ ...BRIDGE, summary: REOPENED }]);
  await project.publish([BRIDGE, { ...BRIDGE, url: "https://two.example/" }]);
  assert.deepEqual([await shown(), await getFact(project.anon, id)], [[REOPENED], null]);

  await approveFacts(project.db, [id]);
  assert.deepEqual((await getFact(project.anon, id)).evidence.length, 2);
});

for (const half of ["first", "second"]) {
  Deno.test(`a retraction in the ${half} of two stories outlasts their merging, and later repeats`, async () => {
    await project.publish([HALVES.first]);
    await project.publish([HALVES.second]);
    await retractFacts(
      project.db,
      await project.column(
        "select fact_record_id from fact_evidence join articles on id = article_id where url = $1 and quote like '%toll%'",
        HALVES[half].url,
      ),
    );
    await project.publish(HALVES.links);
    await project.publish([{ ...HALVES.second, url: "https://three.example/" }]);
    assert.deepEqual((await shown()).map((statement) => statement.includes("toll")), [false, false]);
  });
}

Deno.test("an edited fact keeps its id and its wording, gains repeats, and falls with its evidence", async () => {
  await project.publish([BRIDGE]);
  const [id] = await idsOf("beams");
  const reworded = "The repair of the Tarn Bridge took 212 oak beams.";
  await editFact(project.db, id, ` ${reworded}\n`);
  await project.publish([{ ...BRIDGE, url: "https://two.example/" }]);
  const { statement, checkedBy, evidence } = await getFact(project.anon, id);
  assert.deepEqual([statement, checkedBy, evidence.map(({ quote }) => quote)], [reworded, "editor", [BEAMS, BEAMS]]);

  await project.publish([BRIDGE.url, "https://two.example/"].map((url) => ({ ...BRIDGE, url, summary: REOPENED })));
  assert.deepEqual(await shown(), [REOPENED]);
  await assert.rejects(approveFacts(project.db, [id]), /No source supports/);
  await project.publish([BRIDGE]);
  assert.deepEqual(await shown(), [REOPENED, reworded]);
});

Deno.test("only an editor reviews and rules, and only on what is shared", async () => {
  const [workspace] = await project.column("insert into workspaces (name) values ('Acme') returning id");
  await project.publish([BRIDGE]);
  await project.publish([COMET], { source: "theirs", workspace });
  const [[shared], [theirs]] = [await idsOf("beams"), await idsOf("comet")];

  for (const client of [project.anon, await operator("ops")]) {
    await assert.rejects(reviewFacts(client, "pending"), /permission denied|operator role/);
    await assert.rejects(retractFacts(client, [shared]), /permission denied|operator role/);
    await assert.rejects(
      setFactSchema(client, "art", [{ name: "a", type: "text" }]),
      /permission denied|operator role/,
    );
  }
  const editor = await operator("editor");
  await assert.rejects(retractFacts(editor, [shared, theirs]), /There is no fact/);
  await assert.rejects(reviewFacts(editor, "validated", { workspace }), /no workspace/);
  await assert.rejects(editFact(editor, shared, " "), /1 to 1,000 characters/);
  await assert.rejects(reviewFacts(editor, "hidden"), /A status is/);
  assert.deepEqual([await shown(), await getFact(editor, theirs)], [[BEAMS, REOPENED], null]);
  assert.deepEqual(await shown({ workspace }, project.db), [COMET.summary]);

  await retractFacts(editor, [shared]);
  assert.deepEqual((await reviewFacts(editor, "withdrawn")).facts.map(({ reason }) => reason), ["retracted"]);
});

Deno.test("a seeded fact's card shows its own cells and no others, and an edit keeps those that it still gives", async () => {
  await project.stack.database.runScript(`
    insert into seed_datasets (file, sheet, columns) values ('rivers.xlsx', 'North', '[]');
    insert into seed_entry_queue (dataset_id, source, name, fields, withheld_fields, row_number)
    select id, 'file', 'Ouzel', '{"Length": 41, "Mouth": "Skerry"}', '{"Notes": "secret"}', 7 from seed_datasets;
    insert into fact_records (seed_entry_id, statement, fields, fingerprint, source_type, method, status, validation_method, is_published)
    select id, 'The length of Ouzel is 41.', '{"Length": 41}', id, 'file_seed', 'rule', 'validated', 'verbatim', true from seed_entry_queue`);
  const { facts } = await listFacts(project.anon, { sourceType: "file_seed" });
  assert.deepEqual(facts.map(({ cells }) => cells), [{
    file: "rivers.xlsx",
    sheet: "North",
    row: 7,
    values: { Length: 41 },
  }]);

  assert.deepEqual((await editFact(project.db, facts[0].id, "The Ouzel runs for 41 km.")).fields, { Length: 41 });
  assert.deepEqual((await editFact(project.db, facts[0].id, "The Ouzel runs for 41.5 km.")).fields, {});
});

Deno.test("an export has every fact once, though they share a time, and no cell runs as a formula", async () => {
  await project.sql(`insert into fact_records (statement, fingerprint, source_type, method, status, is_published)
    select '=1+' || n || E'\\n"x"', gen_random_uuid(), 'evergreen', 'model', case when n > 3 then 'validated' else 'rejected' end, n > 5
    from generate_series(1, 1105) n`);
  const exported = async (standings) => (await Array.fromAsync(allFacts(project.db, standings))).flat();
  assert.equal(new Set((await exported(["validated"])).map(({ id }) => id)).size, 1100);
  assert.equal((await listFacts(project.anon, { limit: 5000 })).facts.length, 100);

  const [header, ...rows] = readCsv(writeCsv([CSV_HEADER, ...(await exported(STANDINGS)).map(csvRowOf)]).trim());
  assert.equal(rows.length, 1105);
  assert.ok(rows.every((row) => /^'=1\+\d+ "x"$/.test(row[header.indexOf("statement")])));
});

Deno.test("each root has a schema, which its subcategories follow until they are given their own", async () => {
  assert.deepEqual(
    await project.column(
      "select count(*)::int from topic_categories topic join fact_record_schemas on topic_category_id = topic.id where depth = 0",
    ),
    [31],
  );
  const schemaOf = async (slug) =>
    getFactSchema(project.anon, (await project.column("select id from topic_categories where slug = $1", slug))[0]);
  assert.deepEqual([await schemaOf("chess"), await schemaOf("none")], [
    await schemaOf("games"),
    await schemaOf("current-events"),
  ]);

  const own = [{ name: "rating", type: "number", required: true }];
  await setFactSchema(project.db, "chess", own);
  assert.deepEqual(await schemaOf("chess"), own);
  for (const bad of [[], [...own, ...own], [{ name: "A b", type: "text" }], [{ name: "a", type: "list" }], ["a"]]) {
    await assert.rejects(setFactSchema(project.db, "chess", bad), /A schema is/);
  }
});

Deno.test("a retraction and a correction each take the fact's challenges with them", async () => {
  const challenged = () =>
    project.column(
      "select distinct statement from fact_challenge_content join fact_records fact on fact.id = fact_record_id order by 1",
    );
  await project.publish([BRIDGE, COMET]);
  assert.deepEqual(await challenged(), [COMET.summary, BEAMS, REOPENED]);
  await retractFacts(project.db, await idsOf("comet"));
  await project.push([{ ...BRIDGE, summary: REOPENED }]);
  assert.deepEqual(await challenged(), [REOPENED]);
});
