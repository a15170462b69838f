import assert from "node:assert/strict";
import fc from "fast-check";
import Papa from "papaparse";
import { parse, parseCsv } from "../../support/seed-parsing.ts";

const CLEAN = "River,Length,Mouth\nRhône,813,Gulf of Lion\nElbe,1094,North Sea\nPo,652,Adriatic Sea\n";
const RIVERS = [
  ["Rhône", { Length: 813, Mouth: "Gulf of Lion" }],
  ["Elbe", { Length: 1094, Mouth: "North Sea" }],
  ["Po", { Length: 652, Mouth: "Adriatic Sea" }],
];

Deno.test("a file gives the same entries however it was saved or dressed", async () => {
  const semicolons = CLEAN.replaceAll(",", ";");
  const forms = {
    clean: CLEAN,
    "byte order mark and blank lines": `\ufeff\n\n${CLEAN}\n \n`,
    "title above semicolons": `Rivers, by length\n\n${semicolons}`,
    "lines about the file": `Exported,2027-01-02\nVersion,2\n${CLEAN}`,
    "separator line": `sep=;\r\n${semicolons}`,
    "author above": `Compiled by,Jo\n\n${CLEAN}`,
    "group headings": CLEAN.replace("Rhône", "West,,\nRhône").replace("Po,", "South,,\nPo,"),
    tabs: CLEAN.replaceAll(",", "\t"),
    "mixed line ends": CLEAN.replace("\n", "\r").replace("\n", "\r\n"),
    "spaces and quotes": CLEAN.replace(",North Sea", ', "North Sea"'),
    "offset, with an empty row": CLEAN.replace(/^(?=.)/gm, ",").replace("\n,Po", "\n,,,\n,Po"),
    "groups above the header": `About,Figures,\n${CLEAN}`,
    "total and source": `${CLEAN}Total,2559,\n\nSource: an atlas\n`,
    "repeated header": CLEAN.replace("Po,", "River,Length,Mouth\nPo,"),
    "decomposed accent": CLEAN.normalize("NFD"),
    "Windows-1252": Buffer.from(CLEAN, "latin1"),
    "UTF-16": Buffer.from(`\ufeff${CLEAN}`, "utf16le"),
  };
  for (const [form, content] of Object.entries(forms)) {
    assert.deepEqual((await parseCsv(content)).records, RIVERS, form);
  }
});

Deno.test("every row is an entry or is skipped with a reason, under the number that a spreadsheet shows", async () => {
  const { entries, whySkipped } = await parseCsv(
    'Rivers\n\nRiver,Length\n"Rio\nNegro",2250\n,5\nElbe,1094\nElbe,1094\nElbe,12\nPo,1,652\n',
  );
  assert.deepEqual(entries.map(({ name, origin }) => [name, origin]), [
    ["Rio Negro", { file: "table.csv", row: 4 }],
    ["Elbe", { file: "table.csv", row: 6 }],
    ["Elbe", { file: "table.csv", row: 8 }],
  ]);
  for (const why of [/^1: .*title/m, /^5: .*nothing in "River"/m, /^7: It repeats row 6/m, /^9: .*more cells/m]) {
    assert.match(whySkipped, why);
  }
  assert.match((await parseCsv("Name,City,Age\nAl,Paris,3\nBo,4\nCy,Rome,5")).whySkipped, /^3: It lacks a cell/);
});

Deno.test("headers of years, of units, of groups, and of a pivot table are found", async () => {
  const first = async (text) => (await parseCsv(text)).records[0];
  assert.deepEqual(await first("Town,2019,2020\nAda,5,7\nBly,6,8"), ["Ada", { 2019: 5, 2020: 7 }]);
  assert.deepEqual(await first(",Mass\nIron,56\nTin,119"), ["Iron", { Mass: 56 }]);
  assert.deepEqual(await first("Bird,Mass\n,(g)\nWren,9\nRook,310"), ["Wren", { "Mass (g)": 9 }]);
  assert.deepEqual(await first(",Home,,Away,\nTeam,W,L,W,L\nOwls,1,2,3,4\nFoxes,5,6,7,8"), [
    "Owls",
    { "Home W": 1, "Home L": 2, "Away W": 3, "Away L": 4 },
  ]);
  const pivot = await parseCsv(
    ",,Crop,Oats,Rye,Hay\nFarm,Field,,,,\nHill,North,,1,2,3\n,South,,4,5,6\nVale,East,,7,8,9",
  );
  assert.deepEqual(pivot.names, ["Hill North", "Hill South", "Vale East"]);
  assert.deepEqual(pivot.records[1][1], { "Crop Oats": 4, "Crop Rye": 5, "Crop Hay": 6 });
  assert.deepEqual(await first("Field,Value\nName,Rex\nLegs,4"), ["Rex", { Legs: 4 }]);
});

Deno.test("a table with no header loses no row, and publishes no column", async () => {
  const { names, columns, remarked } = await parseCsv("Elbe,1094\nPo,652\nRhine,1233");
  assert.deepEqual([names, columns[0].looksPrivate], [["Elbe", "Po", "Rhine"], true]);
  assert.match(remarked, /--header-row/);
  assert.deepEqual((await parseCsv("Oak\nAsh", { headerRow: 0 })).names, ["Oak", "Ash"]);
  assert.deepEqual((await parseCsv("a,b\nTree,Leaf\nOak,Lobed", { headerRow: 2 })).names, ["Oak"]);
});

Deno.test("tables above or beside one another keep their own headings", async () => {
  const expected = [["Elbe", { Length: 1094 }], ["Po", { Length: 652 }], ["Etna", { Height: 3357 }]];
  assert.deepEqual((await parseCsv("River,Length\nElbe,1094\nPo,652\n\nPeak,Height\nEtna,3357")).records, expected);
  assert.deepEqual((await parseCsv("River,Length,,Peak,Height\nElbe,1094,,Etna,3357\nPo,652,,,")).records, expected);
});

Deno.test("an empty row or an unheaded column does not make a header of a row of values", async () => {
  assert.deepEqual((await parseCsv("Peak,Height\nAy,150\nBe,820\n\nCe,unmeasured\nDe,3000")).names, [
    "Ay",
    "Be",
    "Ce",
    "De",
  ]);
  assert.deepEqual((await parseCsv("Country,,Capital\nFrance,FR,Paris\nPeru,PE,Lima")).names, ["France", "Peru"]);
});

Deno.test("the name is the column that a person would choose, and a doubt is told", async () => {
  const names = async (text, mapping) => (await parseCsv(text, mapping)).names;
  assert.deepEqual(await names("ID,Rank,Kind,Bird\nx1,1,a,Wren\nx2,2,a,Rook\nx3,3,a,Owl"), ["Wren", "Rook", "Owl"]);
  assert.deepEqual(await names("Author,Title\nOrwell,1984\nAusten,Emma\nEliot,Romola"), ["1984", "Emma", "Romola"]);
  assert.deepEqual(await names("Symbol,Element\nH,Hydrogen\nHe,Helium"), ["Hydrogen", "Helium"]);
  assert.deepEqual(await names("Year,Winner\n1930,Uruguay\n1934,Italy\n1938,Italy"), ["1930", "1934", "1938"]);
  assert.deepEqual(await names("Surname,First name\nCurie,Marie"), ["Marie Curie"]);
  assert.deepEqual(await names("Mail,Pet\na@example.com,Rex\nb@example.com,Tom"), ["Rex", "Tom"]);
  assert.match((await parseCsv(CLEAN)).remarked, /named by "River".*"Mouth".*--name-column/);
  assert.equal((await parse("rivers.csv", CLEAN)).remarked, "");

  const measurements = "Width,Height,Kind\n1,2,a\n3,4,a\n5,6,a\n7,8,a\n9,1,b\n2,3,b";
  assert.match((await parseCsv(measurements)).whySkipped, /--name-column, from: "Width", "Height", "Kind"/);
  assert.equal((await names(measurements, { nameColumn: ["kind", "Width"] }))[0], "a 1");
  await assert.rejects(parseCsv(CLEAN, { nameColumn: "Stream" }), /no column "Stream". It has: "River"/);
});

Deno.test("numbers and dates are typed only where the file leaves no doubt", async () => {
  const read = async (...cells) => {
    const { entries, columns, remarked } = await parseCsv(
      `Name;X\n${cells.map((cell, row) => `n${row}n;${cell}`).join("\n")}`,
    );
    return { values: entries.map(({ fields }) => fields.X), type: columns[0].type, remarked };
  };
  const cases = [
    [["1,234", "5,678,900", "−2", "n/a"], [1234, 5678900, -2, undefined], "number"],
    [["1.234", "0,5"], [1234, 0.5], "number"],
    [["1.234", ".5", "1E3", "２．５"], [1.234, 0.5, 1000, 2.5], "number"],
    [["1,234", "12"], ["1,234", 12], "quantity"],
    [["25%", "$3.50"], ["25%", "$3.50"], "quantity"],
    [["007", "12"], ["007", "12"], "text"],
    [["12345678901234567890"], ["12345678901234567890"], "quantity"],
    [["TRUE", "false"], [true, false], "boolean"],
    [["NA", "None", "FR", "DE"], ["NA", "None", "FR", "DE"], "text"],
    [["01/02/2024", "25/12/2024"], ["2024-02-01", "2024-12-25"], "date"],
    [["01/02/2024", "12/25/2024", "3 May 1999"], ["2024-01-02", "2024-12-25", "1999-05-03"], "date"],
    [["01/02/2024", "03/04/24"], ["01/02/2024", "03/04/24"], "date"],
  ];
  for (const [cells, values, type] of cases) {
    const found = await read(...cells);
    assert.deepEqual([found.values, found.type], [values, type]);
  }
  assert.match((await read("1,234")).remarked, /^2: .*1,234 may be thousands or a decimal/);
  assert.match((await read("01/02/2024")).remarked, /^2: .*two ways/);
});

Deno.test("columns look private by heading or by content, until they are included by name", async () => {
  const staff =
    "Name,Team,Editor notes,Who,Reach,Born,\nAda,Red,late,ask a@example.com,+44 20 7946 0000,1815-12-10,hm\n" +
    "Bo,Blue,,nobody,020 7946 0001,1901-02-03,";
  const flagged = ({ columns }) => columns.filter(({ looksPrivate }) => looksPrivate).map(({ name }) => name);
  assert.deepEqual(flagged(await parseCsv(staff)), ["Editor notes", "Who", "Reach", "Column G"]);
  const included = await parseCsv(staff, { include: ["team", "Editor notes"] });
  assert.deepEqual([flagged(included), included.records[0]], [[], ["Ada", { Team: "Red", "Editor notes": "late" }]]);
  assert.doesNotMatch(JSON.stringify((await parseCsv(staff, { exclude: ["Who"] })).tables), /example/);
  await assert.rejects(parseCsv(staff, { exclude: ["Wo"] }), /no column "Wo"/);
  assert.match((await parseCsv(staff, { nameColumn: "Who" })).whySkipped, /^2: .*e-mail address/);
});

Deno.test("topic labels run from what was stated to what is guessed", async () => {
  const text = "Name,Category,Subcategory,Genre\nBlue,Music,Jazz,Cool";
  const { entries, columns } = await parse("arts/albums.csv", text, { topic: "culture" });
  assert.deepEqual(
    entries[0].topicLabels.map(({ label, isGuess }) => label + (isGuess ? "?" : "")),
    ["culture", "Jazz", "Music", "Cool?", "albums?", "arts?"],
  );
  assert.deepEqual(columns.map(({ isBookkeeping }) => isBookkeeping), [true, true, false]);
});

Deno.test("whatever the cells hold, each row is accounted for and all text is fit to store", async () => {
  const cell = fc.oneof(
    fc.constantFrom(
      "",
      "",
      "Name",
      "Total",
      "__proto__",
      "Question",
      "Answer",
      "A",
      "1,234",
      "2020",
      "n/a",
      "x:",
      "\0",
    ),
    fc.string({ unit: "grapheme", maxLength: 4 }),
    fc.integer().map(String),
  );
  const grid = fc.array(fc.array(cell, { minLength: 3, maxLength: 6 }), { minLength: 1, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(grid, async (rows) => {
      const text = Papa.unparse([
        ["Name", "Size", "Kind"],
        ...rows.map((cells) => cells.slice(0, 3).map((c, i) => i ? c : `n${c}`)),
      ]);
      const { entries, skipped } = await parseCsv(text, { headerRow: 1 });
      const accounted = [...entries, ...skipped].map(({ origin }) => origin.row).sort((a, b) => a - b);
      assert.deepEqual(accounted, rows.map((_, index) => index + 2));

      const wild = await parseCsv(
        `\n${Papa.unparse(rows.map((cells) => cells.map((cell) => cell.replace("\0", "a\0b"))))}`,
      );
      assert.ok(wild.entries.length + wild.skipped.length > 0);
      assert.doesNotMatch(JSON.stringify(wild.tables), /\\u0000|\\ud[89a-f]/);
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("a guessed code page is remarked on, and a stated one is obeyed", async () => {
  const bytes = Buffer.from("City,Region\nPlze\xf2,West\nBrno,South\n", "latin1");
  assert.match((await parseCsv(bytes)).remarked, /"Plzeò" is wrong, give --encoding/);
  const stated = await parseCsv(bytes, { encoding: "windows-1250" });
  assert.deepEqual(stated.names, ["Plzeň", "Brno"]);
  assert.doesNotMatch(stated.remarked, /encoding/);
  assert.equal(
    (await parseCsv("City,Region\nPlzeň,West\nBrno,South\n", { encoding: "windows-1250" })).names[0],
    "Plzeň",
  );
  await assert.rejects(parseCsv(bytes, { encoding: "klingon" }), /cannot be read as "klingon"/);
});

Deno.test("a file that says it is Unicode and is damaged is refused, not patched", async () => {
  const damaged = Buffer.concat([Buffer.from("\ufeffCity,Region\nZürich,"), Buffer.from("Gen\xe8ve", "latin1")]);
  await assert.rejects(parseCsv(damaged), /not valid UTF-8/);
});

Deno.test("a table whose layout and headings point to different name columns asks which is meant", async () => {
  const books = ["Austen", "Eliot", "Woolf", "Joyce", "Austen", "Eliot", "Woolf", "Hardy"]
    .map((author, row) => `${author},Novel ${"abcdefgh"[row]}`);
  const films = "Film,Director name\nAlien,Ridley Scott\nJaws,Steven Spielberg\nHeat,Michael Mann";
  assert.match((await parseCsv(["Author,Book", ...books].join("\n"))).whySkipped, /ambiguous.*"Author", "Book"/);
  assert.match((await parseCsv(films)).whySkipped, /ambiguous.*--name-column.*"Film", "Director name"/);
  assert.equal((await parseCsv(films, { nameColumn: "Film" })).names[0], "Alien");
  assert.equal((await parse("directors.csv", films)).names[0], "Ridley Scott");
  assert.deepEqual((await parseCsv("Town,State\nSalem,Ohio\nSalem,Utah\nTroy,Iowa")).names, ["Salem", "Salem", "Troy"]);
});

Deno.test("notes and contact details are private in other languages, and when numbered or disguised", async () => {
  const isPrivate = async (heading, cell = "x") =>
    (await parseCsv(`Name,${heading}\nAda,${cell}\nBo,y`, { headerRow: 1 })).columns[0].looksPrivate;
  const headings = "Notes2,NB,Mail,Pwd,Uwagi,Observações,Celular,Poznámka,Megjegyzés,Açıklama notları,Σημειώσεις," +
    "Заметки,メモ,備註,비고,ملاحظات,הערות,टिप्पणी,Ghi chú,หมายเหตุ,Telefonnummer,Gehalt,Ask bo@example.com";
  for (const heading of headings.split(",")) assert.ok(await isPrivate(heading), heading);
  for (const cell of ["ada [at] example.com", "ａｄａ＠example.com"]) assert.ok(await isPrivate("Who", cell), cell);
  for (const heading of ["Notable works", "Mobile suit", "Hauptstadt", "Население", "メモリ"]) {
    assert.ok(!await isPrivate(heading), heading);
  }
});
