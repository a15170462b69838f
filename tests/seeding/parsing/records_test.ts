import assert from "node:assert/strict";
import { parseRecords } from "../../../shared/seeding/parsing/parse-records.ts";

const records = [
  { name: "Peru", capital: "Lima\u0000", population: 34350000, contact: "ann@example.org" },
  { name: "Kenya", capital: null, constructor: "x" },
  { capital: "Oslo" },
];

Deno.test("records are read as a file's rows are", () => {
  const { tables: [{ entries, columns }], skipped } = parseRecords({ dataset: "countries", records });
  assert.deepEqual(entries.map(({ name, fields }) => [name, fields.capital, fields.population]), [
    ["Peru", "Lima", 34350000],
    ["Kenya", undefined, undefined],
  ]);
  assert.deepEqual(columns.filter(({ looksPrivate }) => looksPrivate).map(({ name }) => name), ["contact"]);
  assert.deepEqual(skipped.map(({ origin }) => origin.row), [3]);
});

Deno.test("a mapping that names a key which no record has is refused", () => {
  assert.throws(
    () => parseRecords({ dataset: "d", records, mapping: { exclude: ["contcat"] } }),
    /no column "contcat"/,
  );
});
