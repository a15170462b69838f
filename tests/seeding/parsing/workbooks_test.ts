import assert from "node:assert/strict";
import { zipSync } from "fflate";
import { workbook } from "../../support/office.ts";
import { parse } from "../../support/seed-parsing.ts";

const parseSheets = (sheets, mapping, options) => parse("book.xlsx", workbook(sheets, options), mapping);
const BIRDS = [["Bird", "Mass"], ["Wren", 9], ["Rook", 310]];

async function shown(cell, options) {
  const { entries } = await parseSheets([{ rows: [["Name", "X"], ["one", cell]] }], { headerRow: 1 }, options);
  return entries[0].fields.X;
}

Deno.test("a cell gives the value that its author saw", async () => {
  const cases = [
    [45351, "dd/mm/yyyy", "2024-02-29"],
    [45351.75, "m/d/yy h:mm", "2024-02-29 18:00"],
    [45351.75, "d mmmm yyyy", "2024-02-29"],
    [45351, "mmm yyyy", "Feb 2024"],
    [0.5, "h:mm AM/PM", "12:00 PM"],
    [1.25, "[h]:mm", "30:00"],
    [0.256, "0.0%", "25.6%"],
    [1200, '"$"#,##0.00', "$1,200.00"],
    [1200, "#,##0\\ [$€-407]", "1,200 €"],
    [12, '0" kg"', "12 kg"],
    [1234567.891, "#,##0.0", 1234567.9],
    [-5, "#,##0;(#,##0)", -5],
    [501, "00000", "00501"],
    [0.1 + 0.2, "General", 0.3],
    [7, ";;;", undefined],
    [true, "General", true],
    ["two\nlines", "@", "two\nlines"],
  ];
  for (const [value, format, expected] of cases) assert.equal(await shown({ value, format }), expected, format);
  assert.equal(await shown({ value: 43889, format: "yyyy-mm-dd" }, { isFrom1904: true }), "2024-02-29");
  assert.equal(await shown({ value: 1.25, format: "[h]:mm" }, { isFrom1904: true }), "30:00");
  assert.equal(await shown({ xml: "<f>2+3</f><v>5</v>" }), 5);
  assert.equal(await shown({ type: "d", xml: "<v>2024-02-29T00:00:00Z</v>" }), "2024-02-29");
  const richText = '<is><r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>6</t></r></is>';
  assert.equal(await shown({ type: "inlineStr", xml: richText }), "10⁶");
});

Deno.test("an error or a formula with no saved result is left out, and told", async () => {
  const rows = [["Bird", "Mass", "Eggs"], ["Wren", { type: "e", xml: "<v>#REF!</v>" }, { xml: "<f>1+1</f>" }], [
    "Rook",
    310,
    4,
  ]];
  const { records, remarked } = await parseSheets([{ rows }]);
  assert.deepEqual(records[0], ["Wren", {}]);
  assert.match(remarked, /^2: In "Mass", errors such as #REF!.*\n2: In "Eggs", formulas with no saved result/);
});

Deno.test("a merged cell speaks for each row that it covers", async () => {
  const rows = [["Bird", "Family", "Mass"], [null, null, null], ["Rook", "Crows", 310], ["Jay", null, 170], [
    "Wren",
    null,
    9,
  ]];
  const { entries } = await parseSheets([{ rows, merges: ["A1:A2", "B1:B2", "C1:C2", "B3:B4"] }]);
  assert.deepEqual(entries.map(({ fields }) => fields.Family), ["Crows", "Crows", undefined]);
});

Deno.test("hidden sheets, rows and columns are not read, and neither is a sheet of notes", async () => {
  const secrets = [["Name", "Size"], ["secret", 1]];
  const sheets = [
    {
      name: "Birds",
      rows: [["Bird", "Cost", "Mass"], ["Wren", "secret", 9], ["secret", 1, 2], ["Rook", 3, 310]],
      hiddenRows: [3],
      hiddenColumns: [2],
    },
    { name: "Old", state: "hidden", rows: secrets },
    { name: "Older", state: "veryHidden", rows: secrets },
    { name: "Internal notes", rows: secrets },
  ];
  const parsed = await parseSheets(sheets);
  assert.deepEqual(parsed.records, [["Wren", { Mass: 9 }], ["Rook", { Mass: 310 }]]);
  assert.doesNotMatch(JSON.stringify(parsed), /secret/);
  assert.match(parsed.whySkipped, /^3: The row is hidden.*\nOld: The sheet is hidden.\nOlder: .*\nInternal notes: /);
  assert.match(parsed.remarked, /Hidden columns are left out: B/);
  assert.deepEqual((await parseSheets(sheets, { sheets: { Birds: false, "Internal notes": {} } })).names, ["secret"]);
});

Deno.test("each sheet is read by its own mapping, and one that fails costs only itself", async () => {
  const sheets = [{ name: "Sums", rows: [["a", "b"], [1, 2]] }, { name: "Birds", rows: BIRDS }];
  const { entries, whySkipped } = await parseSheets(sheets);
  assert.deepEqual(entries[1].origin, { file: "book.xlsx", sheet: "Birds", row: 3 });
  assert.match(whySkipped, /^Sums: .*--name-column/);
  assert.deepEqual((await parseSheets(sheets, { sheets: { sums: { nameColumn: "b" } } })).names, ["2", "Wren", "Rook"]);
  await assert.rejects(parseSheets(sheets, { sheets: { Bids: false } }), /no sheet "Bids"/);
});

Deno.test("formatting a million rows down is no part of the table, but a value there is refused", async () => {
  const far = (content) => [{ rows: BIRDS, moreRows: `<row r="1048576"><c r="XFD1048576" s="0"${content}</row>` }];
  assert.deepEqual((await parseSheets(far("/>"))).names, ["Wren", "Rook"]);
  await assert.rejects(parseSheets(far("><v>1</v></c>")), /stray cell/);
});

Deno.test("a file that cannot be read is refused with its cause", async () => {
  const container = (stream) => Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(stream, "utf16le")]);
  const oversized = Buffer.from(zipSync({ "xl/workbook.xml": new Uint8Array(10) }, { level: 0 }));
  oversized.writeUInt32LE(100_000_001, oversized.indexOf("PK\x01\x02") + 24);
  const cases = [
    ["a.xlsx", container("EncryptedPackage"), /encrypted/],
    ["a.xls", container("Workbook"), /old format/],
    ["a.xlsx", workbook([{ rows: BIRDS }]).subarray(0, 300), /corrupt/],
    ["a.docx", "plain words", /corrupt/],
    ["a.xlsx", oversized, /unpacks to 101 MB/],
    ["a.ods", zipSync({ "content.xml": new Uint8Array(1) }), /neither an Excel workbook nor/],
    ["a.pdf", "%PDF-1.7", /not supported/],
    ["a.csv", "<!DOCTYPE html><p>Sign in", /not a table/],
    ["a.csv", "", /empty/],
    ["a.csv", Array.from({ length: 1001 }, (_, n) => `Name,Size ${n}\nOak,1\nAsh,2\n`).join("\n"), /1000 tables/],
    ["a.csv", "\n".repeat(1_100_000), /more than 1,048,576 lines/],
    ["a.csv", 'Bird,Call\nWren,"tick\nRook,caw', /Row 2 has a quotation mark/],
    ["a.csv", Buffer.from("Name\n\xcc\xee\xf1\xea\xe2\xe0", "latin1"), /Save it as CSV UTF-8/],
  ];
  for (const [name, content, cause] of cases) await assert.rejects(parse(name, content), cause);
  assert.equal((await parse("misnamed.csv", workbook([{ rows: BIRDS }]))).names.length, 2);
});

Deno.test("a sheet of notes is skipped in other languages too", async () => {
  const rows = [["Name", "Stand"], ["Ada", "kündigen"]];
  const { names, whySkipped } = await parse("a.xlsx", workbook([{ name: "Notizen", rows }, { name: "Заметки", rows }]));
  assert.deepEqual(names, []);
  assert.match(whySkipped, /^Notizen: .*team's own/);
});
