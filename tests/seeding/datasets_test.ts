import assert from "node:assert/strict";
import fc from "fast-check";
import { describeNextStep } from "../../cli/seed-reports.ts";
import { connect } from "../../shared/platform/database.ts";
import { storeSeedFiles } from "../../shared/seeding/datasets/store-seed-file.ts";
import { listSeedEntries } from "../../shared/seeding/list-entries.ts";
import { previewDrafts, publishDrafts } from "../../shared/seeding/publish.ts";
import { removeDataset } from "../../shared/seeding/recovery.ts";
import { useProject } from "../support/project.ts";
import { COUNTRIES, fileOf, operatorOf, publish, statementsFor, store } from "../support/seeding.ts";

const project = useProject();
const [HEADER, ...ROWS] = COUNTRIES;

const countsOf = ({ added, updated, unchanged, removed }) => [added, updated, unchanged, removed.length];
const standing = () => project.column("select statement from fact_records where status = 'validated' order by 1");
const count = async (table) => (await project.column(`select count(*)::integer from ${table}`))[0];

async function seed(file, rows, options) {
  const stored = await store(project.db, file, rows, options);
  await project.work();
  return stored;
}

Deno.test("cells become draft facts with their cell as evidence, and readers see them once published", async () => {
  const { topics } = await seed("countries.csv", COUNTRIES);
  assert.deepEqual(topics, Array(5).fill("countries"));
  assert.deepEqual(await statementsFor(project.anon), []);
  assert.deepEqual(
    await project.sql(`
      select file, row_number, column_name, value, source_type from seed_cell_evidence join fact_records on id = fact_record_id
      where statement = 'The capital of Peru is Lima.'`),
    [{ file: "countries.csv", row_number: 3, column_name: "Capital", value: "Lima", source_type: "file_seed" }],
  );

  const preview = await previewDrafts(project.db);
  assert.deepEqual(preview.drafts.map(({ column, facts }) => [column, facts]), [["Capital", 5], ["Population", 5]]);
  await seed("late.csv", [["Element", "Symbol"], ["Gold", "Au"]]);
  assert.equal(await publishDrafts(project.db, preview), 10);
  const readable = await statementsFor(project.anon);
  assert.equal(readable.length, 10);
  assert.ok(readable.includes("The population of Norway is 5,520,000."));
});

Deno.test("a preview writes nothing, and the same file twice adds nothing", async () => {
  const rows = [[...HEADER, "Category"], ...ROWS.map((row) => [...row, "Gizmos"])];
  const sizes = () =>
    Promise.all(["seed_datasets", "seed_jobs", "seed_entry_queue", "fact_records", "unmapped_category_log"].map(count));
  assert.deepEqual(countsOf(await seed("a.csv", rows, { dryRun: true })), [5, 0, 0, 0]);
  assert.deepEqual(await sizes(), [0, 0, 0, 0, 0]);
  await store(project.db, "a.csv", rows);
  assert.deepEqual(countsOf(await seed("a.csv", rows)), [0, 0, 5, 0]);
  assert.deepEqual(countsOf(await seed("a.csv", rows.slice(0, -1), { dryRun: true })), [0, 0, 4, 1]);
  assert.deepEqual(await sizes(), [1, 1, 5, 10, 1]);
});

Deno.test("a corrected, re-sorted and renamed file supersedes only what changed, and keeps its topic", async () => {
  const first = await seed("countries.csv", COUNTRIES);
  await publish(project.db);
  const corrected = [HEADER, ["Chile", "Santiago", 19660000], ROWS[3], ROWS[2], ["Peru", "LIMA", 34350000], ROWS[0]];
  const second = await store(project.db, "final v2.csv", corrected);
  assert.deepEqual([second.datasetId, second.renamedFrom, second.removed], [first.datasetId, "countries.csv", [{
    name: "Norway",
    row: 6,
  }]]);
  assert.deepEqual(countsOf(second), [1, 1, 3, 1]);
  assert.equal(second.topics[1], "countries");
  assert.match(describeNextStep([{ datasets: [second] }]).join(), /quizzes lack them until.*seed publish/);
  assert.equal((await statementsFor(project.anon)).length, 7, "what is no longer true goes at once");

  await project.work();
  assert.equal(await publish(project.db), 3);
  assert.deepEqual(
    await project.column(
      "select status_reason || ' ' || subject from fact_records where status = 'withdrawn' order by 1",
    ),
    [
      "evidence_lost Norway",
      "evidence_lost Norway",
      "superseded Peru",
    ],
  );

  assert.deepEqual(countsOf(await seed("final v2.csv", COUNTRIES)), [1, 1, 3, 1]);
  assert.equal(await publish(project.db), 3, "what comes back is a draft again");
  assert.ok((await statementsFor(project.anon)).includes("The capital of Peru is Lima."));
  assert.equal(await count("seed_entry_queue"), 6);
});

Deno.test("whatever versions a file goes through, its standing facts are those of the last", async () => {
  const row = fc.tuple(fc.constantFrom("Springfield", "Salem", "Troy"), fc.constantFrom("Ohio", "Utah", ""), fc.nat(2));
  const versions = fc.sample(fc.uniqueArray(row, { minLength: 1, maxLength: 7, selector: String }), {
    seed: 8,
    numRuns: 12,
  });
  let datasetId;
  for (const rows of versions) {
    const stored = await seed("towns.csv", [["Town", "State", "Rank"], ...rows], { datasetId });
    datasetId = stored.datasetId;
    assert.equal(stored.added + stored.updated + stored.unchanged, rows.length);
    const expected = rows.flatMap((
      [town, state, rank],
    ) => [`The rank of ${town} is ${rank}.`, ...state ? [`The state of ${town} is ${state}.`] : []]);
    assert.deepEqual((await standing()).sort(), expected.sort());
  }
});

Deno.test("two rows with one name keep their own entries when the file is re-sorted and one is corrected", async () => {
  const header = ["Town", "State", "Population"];
  await seed("towns.csv", [header, ["Salem", "Oregon", 175000], ["Salem", "Ohio", 11000]]);
  const ids = () => project.column("select id from seed_entry_queue order by fields ->> 'State'");
  const before = await ids();
  assert.deepEqual(countsOf(await seed("towns.csv", [header, ["Salem", "Ohio", 12000], ["Salem", "Oregon", 175000]])), [
    0,
    1,
    1,
    0,
  ]);
  assert.deepEqual(await ids(), before);
});

Deno.test("files that share only a name, or only columns and names, are different datasets", async () => {
  const { datasetId } = await seed("data.csv", COUNTRIES);
  const namesake = await seed("data.csv", [HEADER, ["Chile", "Santiago", 1], ["Mali", "Bamako", 2]]);
  const otherYear = await seed("1950.csv", [HEADER, ...ROWS.map(([name, capital]) => [name, capital, 1000])]);
  const extract = await seed("extract.csv", COUNTRIES.slice(0, 3));
  assert.equal(namesake.namesakeId, datasetId);
  assert.equal(new Set([datasetId, namesake.datasetId, otherYear.datasetId, extract.datasetId]).size, 4);
  assert.equal(await count("fact_records where status <> 'validated'"), 0);
  assert.equal((await seed("data.csv", COUNTRIES)).datasetId, datasetId);
  assert.deepEqual(
    countsOf(await seed("other.csv", [HEADER, ["Mali", "Bamako", 3]], { datasetId: namesake.datasetId })),
    [0, 1, 0, 1],
  );
});

Deno.test("another file about the same things replaces nothing, even if its values happen to agree", async () => {
  await seed("countries.csv", COUNTRIES);
  await seed("capitals.csv", COUNTRIES.map((row) => row.slice(0, 2)));
  for (const heading of ["Landlocked", "Nuclear power"]) {
    await seed(`${heading}.csv`, [["Country", heading], ...ROWS.map(([name]) => [name, "no"])]);
  }
  assert.deepEqual([await count("seed_datasets"), await count("fact_records where status <> 'validated'")], [4, 0]);
});

Deno.test("a workbook's sheets are told apart, and one that goes missing is reported and kept", async () => {
  const workbook = (...sheets) => ({
    file: "w.xlsx",
    tables: sheets.flatMap((sheet) => fileOf("w.xlsx", COUNTRIES, sheet).tables),
  });
  await storeSeedFiles(project.db, [workbook("A", "B", "C")]);
  const [{ datasets, missingSheets }] = await storeSeedFiles(project.db, [workbook("B")]);
  assert.deepEqual([datasets[0].datasetId, missingSheets.sort()], [2, ["A", "C"]]);
  assert.equal(await count("seed_entry_queue where removed_at is null"), 15);
});

Deno.test("an upload that is killed removes nothing, and the next one completes it", async () => {
  const rows = (
    length,
    rank,
  ) => [["Town", "Rank"], ...Array.from({ length }, (_, index) => [`Town ${index}`, index < 3 ? rank : index])];
  await store(project.db, "towns.csv", rows(2600, "low"));
  const { innerUrl, keys, fetch } = project.stack;
  const dying = connect(
    innerUrl,
    keys.secretKey,
    (url, init) => `${url}`.includes("add_seed_entries") ? Promise.reject(new Error("killed")) : fetch(url, init),
  );
  await assert.rejects(store(dying, "towns.csv", rows(2700, "high")), /killed/);
  assert.equal(await count("seed_entry_queue where removed_at is null"), 2600);

  assert.deepEqual(countsOf(await store(project.db, "towns.csv", rows(2700, "high"))), [100, 0, 2600, 0]);
  assert.deepEqual(await project.column("select status from seed_jobs order by id"), [
    "queued",
    "interrupted",
    "queued",
  ]);
  assert.match((await project.db.rpc("remove_seed_entries", { job_id: 2, entry_ids: [] })).error.message, /has ended/);

  const editor = await operatorOf(project, "editor");
  for (const filter of [{ datasetId: 1 }, { status: "pending" }]) {
    const names = [];
    let cursor;
    while (cursor !== null) {
      const page = await listSeedEntries(editor, { ...filter, cursor, limit: 500 });
      names.push(...page.entries.map(({ name }) => name));
      cursor = page.cursor;
    }
    assert.deepEqual([names.length, new Set(names).size], [2700, 2700]);
  }
});

Deno.test("an unmapped entry is kept and filed once an alias exists, and a guess is not audited", async () => {
  const stored = await seed("Sheet1.csv", [["Name", "Category", "Year"], ["Abacus", "Gizmos", 1200], [
    "Chess",
    "",
    600,
  ]]);
  assert.deepEqual([stored.topics, stored.unmappedLabels, stored.unfiled], [[null, null], ["Gizmos"], 2]);
  assert.deepEqual(await project.column("select external_slug from unmapped_category_log"), ["Gizmos"]);
  assert.equal(await count("seed_entry_queue where topic_category_id is null and status = 'pending'"), 2);

  await project.rpc("add_topic_alias", { label: "gizmos", topic: "gadgets" });
  assert.deepEqual(
    await project.sql(
      "select subject, slug from fact_records join topic_categories topic on topic.id = topic_category_id",
    ),
    [
      { subject: "Abacus", slug: "gadgets" },
    ],
  );
  assert.equal(await count("unmapped_category_log"), 0);
});

Deno.test("private columns give no fact, and a column added later is a draft", async () => {
  const rows = [[...HEADER, "Notes"], ...ROWS.map((row) => [...row, "ask Ann"])];
  const stored = await seed("c.csv", rows);
  assert.deepEqual(stored.withheldColumns, ["Notes"]);
  await publish(project.db);
  await seed("c.csv", rows.map((row, index) => [...row, index === 0 ? "Salary" : 900 + index]));
  assert.doesNotMatch((await statementsFor(project.anon)).join(), /ann\b|salary/i);
  assert.deepEqual(
    (await previewDrafts(project.db)).drafts.map(({ column, privateColumns }) => [column, privateColumns]),
    [["Salary", ["Notes"]]],
  );
});

Deno.test("a draft's values stay out of the challenges of published facts", async () => {
  await seed("countries.csv", COUNTRIES);
  await publish(project.db);
  await seed("countries.csv", [HEADER, ...ROWS.slice(2), ["Peru", "Secret City", 1], ["Secretland", "Secret Bay", 2]]);
  const served = await project.column(`
    select to_jsonb(challenge)::text from fact_challenge_content challenge join fact_records fact on fact.id = fact_record_id
    where is_published and fact.status = 'validated'`);
  assert.ok(served.length > 0);
  assert.doesNotMatch(served.join(), /Secret/);
});

Deno.test("a dataset that is removed leaves nothing, and takes nothing of another", async () => {
  const { datasetId } = await seed("countries.csv", COUNTRIES);
  await seed("metals.csv", [["Element", "Symbol"], ["Gold", "Au"]]);
  await removeDataset(project.db, datasetId);
  assert.deepEqual([await standing(), await count("seed_entry_queue"), await count("seed_datasets")], [
    ["The symbol of Gold is Au."],
    1,
    1,
  ]);
});

Deno.test("an editor seeds as themselves, and only in workspaces that they are members of", async () => {
  const [editor, ops] = [await operatorOf(project, "editor"), await operatorOf(project, "ops")];
  const [workspaceId] = await project.column("insert into workspaces (name) values ('Acme') returning id");
  await assert.rejects(store(ops, "c.csv", COUNTRIES), /needs the operator role/);
  await assert.rejects(store(editor, "c.csv", COUNTRIES, { workspaceId }), /not a member/);

  await project.sql("insert into workspace_members values ($1, $2, 'reader')", workspaceId, editor.userId);
  await store(editor, "c.csv", COUNTRIES);
  assert.equal((await store(editor, "c.csv", COUNTRIES, { workspaceId })).added, 5);
  await project.work();
  assert.equal(await publish(editor, { workspaceId }), 10);
  assert.deepEqual(await statementsFor(project.anon), []);
  assert.equal((await ops.from("seed_entry_queue").select()).data.length, 5);

  await project.sql("delete from workspaces where id = $1", workspaceId);
  assert.deepEqual([await count("seed_entry_queue"), await count("fact_records")], [5, 10]);
});
