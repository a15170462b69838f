import assert from "node:assert/strict";
import { heading, item, paragraph, run, table, wordDocument } from "../../support/office.ts";
import { parse } from "../../support/seed-parsing.ts";

const parseBody = (...body) => parse("guide.docx", wordDocument(...body));

Deno.test("tables and lists give entries, with their headings as guesses at a topic", async () => {
  const { records, entries, whySkipped } = await parseBody(
    paragraph("Welcome to the guide."),
    heading("Science"),
    heading("Planets", 2),
    table([["Planet", "Moons"], ["Mars", "2"], ["Earth", "1"]]),
    heading("Music"),
    item("Jazz – born in New Orleans"),
    item("Bebop", 1),
    item("Hip-hop"),
  );
  assert.deepEqual(records, [
    ["Mars", { Moons: 2 }],
    ["Earth", { Moons: 1 }],
    ["Jazz", { Description: "born in New Orleans" }],
    ["Bebop", {}],
    ["Hip-hop", {}],
  ]);
  const labels = (index) => entries[index].topicLabels.map(({ label }) => label);
  assert.deepEqual([labels(0), labels(3)], [["Planets", "Science", "guide"], ["Jazz", "Music", "guide"]]);
  assert.deepEqual(entries[0].origin, { file: "guide.docx", sheet: "Table 1", row: 2 });
  assert.match(whySkipped, /^1: It is a paragraph under no heading/);
});

Deno.test("a heading, styled or bold, is an entry with the labelled lines and text beneath it", async () => {
  const { records } = await parseBody(
    heading("1. Peru"),
    item("Capital: Lima"),
    paragraph("It lies on the Pacific."),
    paragraph(run("Chile", "<w:b/>")),
    item("Capital: Santiago"),
  );
  assert.deepEqual(records, [
    ["Peru", { Capital: "Lima", Description: "It lies on the Pacific." }],
    ["Chile", { Capital: "Santiago" }],
  ]);
});

Deno.test("breaks and tabs part words, and a raised digit stays raised", async () => {
  const text = `${run("one")}<w:r><w:br/></w:r>${run("two")}<w:r><w:tab/></w:r>${run("km")}`;
  const { entries } = await parseBody(
    table([["Name", "Text"], ["Area", text + run("2", '<w:vertAlign w:val="superscript"/>')]]),
  );
  assert.equal(entries[0].fields.Text, "one\ntwo km²");
});

Deno.test("what the author deleted, hid or noted on the side is not read", async () => {
  const parsed = await parseBody(
    item([
      run("Kept"),
      "<w:del><w:r><w:delText>secret</w:delText></w:r></w:del>",
      `<w:moveFrom w:id="2">${run("secret")}</w:moveFrom>`,
      `<w:ins>${run(" & added")}</w:ins><w:moveTo w:id="3">${run(" and moved")}</w:moveTo>`,
      run("secret", "<w:vanish/>"),
      run("secret", '<w:rStyle w:val="Aside"/>'),
      run("secret", "<w:strike/>"),
      run(" é <shown>", '<w:vanish w:val="0"/>'),
      '<w:r><w:commentReference w:id="1"/></w:r><w:r><w:footnoteReference w:id="1"/></w:r>',
    ].join("")),
    item("Note: secret"),
    item("Write to secret@example.com"),
    heading("Internal notes"),
    item("secret"),
    table([["Name", "Size"], ["secret", "1"]]),
  );
  assert.deepEqual(parsed.names, ["Kept & added and moved é <shown>"]);
  assert.doesNotMatch(JSON.stringify(parsed), /secret/);
  assert.equal(parsed.skipped.length, 4);
});
