import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { factloom, factloomJson } from "../support/cli.ts";
import { item, wordDocument, workbook } from "../support/office.ts";
import { useProject } from "../support/project.ts";
import { ROOT, scratchFolder } from "../support/stores.ts";

const project = useProject();
const folder = scratchFolder();
const here = { cwd: folder.path, env: {} };

function write(name, content) {
  mkdirSync(dirname(join(folder.path, name)), { recursive: true });
  writeFileSync(join(folder.path, name), content);
}

const rowsOf = async (table) => (await project.db.from(table).select()).data;

Deno.test.beforeAll(async () => {
  here.env = { SUPABASE_URL: await project.stack.listen(0), SUPABASE_SECRET_KEY: project.stack.keys.secretKey };
});
Deno.test.afterAll(folder[Symbol.dispose]);

Deno.test("a folder is previewed by its saved mappings, past a bad file, and nothing is stored", async () => {
  write(
    "team/animals.xlsx",
    workbook([{ rows: [["Latin", "Bird", "Cost", "Owner"], ["Pica pica", "Magpie", 3, "Al"]] }]),
  );
  write("team/animals.xlsx.mapping.json", '{ "nameColumn": "Bird", "exclude": ["Cost"] }');
  write("team/broken.xlsx", "not a workbook");
  write("team/music/list.docx", wordDocument(item("Bebop")));
  write("team/~$animals.xlsx", "lock");
  write("team/logo.png", "image");

  const { code, stdout, stderr } = await factloom([
    "seed",
    "parse",
    "team",
    "--exclude",
    "Owner",
    "--dry-run",
    "--json",
    "--remote",
  ], here);
  const { entries, skipped } = JSON.parse(stdout);
  assert.deepEqual(entries, [
    {
      name: "Magpie",
      fields: { Latin: "Pica pica" },
      topic: "animals",
      origin: { file: "animals.xlsx", sheet: "Sheet1", row: 2 },
    },
    { name: "Bebop", fields: {}, topic: "music", origin: { file: "music/list.docx", sheet: "List", row: 1 } },
  ]);
  assert.deepEqual(skipped.map(({ origin }) => origin.file), ["broken.xlsx", "logo.png"]);
  assert.equal(code, 1);
  assert.match(stderr, /broken.xlsx: It is corrupt/);
  assert.deepEqual(await rowsOf("seed_entry_queue"), []);
});

Deno.test("options are saved beside the file", async () => {
  write("trees.csv", "Latin,Tree\nQuercus,Oak");
  const { entries } = await factloomJson(
    ["seed", "parse", "trees.csv", "--name-column", "Tree", "--topic", "science", "--save-mapping", "--remote"],
    here,
  );
  assert.deepEqual([entries[0].name, entries[0].topic], ["Oak", "science"]);
  assert.deepEqual(JSON.parse(readFileSync(join(folder.path, "trees.csv.mapping.json"), "utf8")), {
    topic: "science",
    nameColumn: ["Tree"],
  });
});

Deno.test("the sample is published with no key, and its notes stay private", async () => {
  const { code, stdout, stderr } = await factloom([
    "seed",
    "parse",
    join(ROOT, "samples/countries.csv"),
    "--publish",
    "--remote",
  ], here);
  assert.equal(code, 0, stderr);
  assert.match(stdout, /24 new entries.*Staying private: .*Notes/s);
  const statements = (await rowsOf("fact_records")).filter((fact) => fact.is_published).map(({ statement }) =>
    statement
  );
  assert.ok(statements.includes("The capital of Peru is Lima."));
  assert.doesNotMatch(statements.join(), /Sydney|Quercus/);
});
