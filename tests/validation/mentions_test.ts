import assert from "node:assert/strict";
import fc from "fast-check";
import { datesIn, figuresIn, namesIn } from "../../shared/validation/grounding/mentions.ts";

const amounts = (...text) => figuresIn(...text).map(({ bound, value, unit }) => `${bound} ${value} ${unit}`);

Deno.test("reads figures with their scale, unit and bound", () => {
  assert.deepEqual(
    amounts("At least a hundred and five people, about US$1.1bn, -3 °C, a 12-year term, the 21st fire"),
    [
      "over 105 null",
      "about 1100000000 dollar",
      "exact -3 celsius",
      "exact 12 year",
      "exact 21 ordinal",
    ],
  );
  assert.deepEqual(amounts("1.234,5 Euro und 2,5 Mrd", "de"), ["exact 1234.5 euro", "exact 2500000000 null"]);
});

Deno.test("reads any number as it is printed, with its place in the text", () => {
  fc.assert(
    fc.property(fc.integer({ min: -1e12, max: 1e12 }), fc.constantFrom("en", "de", "fr"), (hundredths, language) => {
      const written = (hundredths / 100).toLocaleString(language);
      const [{ value, start, end }] = figuresIn(`Total: ${written}.`, language);
      assert.deepEqual([value, start, end], [hundredths / 100, 7, 7 + written.length]);
    }),
    { seed: 7 },
  );
});

Deno.test("tells dates from amounts, and months from verbs", () => {
  const text = "They may march on May 5, 2024, as in 1999, with 300 others in 2000 buses.";
  assert.deepEqual(datesIn(text).map(({ year, month, day }) => [year, month, day]), [[2024, 5, 5], [
    1999,
    undefined,
    undefined,
  ]]);
  assert.deepEqual(figuresIn(text).map(({ value }) => value), [300, 2000]);
});

Deno.test("finds names, but not a word that only opens a sentence", () => {
  const names = namesIn("Yesterday, Ana Ruiz left NATO. The Tarn Bridge shut on Monday. Police met Okafor.");
  assert.deepEqual(names.map(({ text }) => text), ["Ana Ruiz", "NATO", "Tarn Bridge", "Okafor"]);
});
