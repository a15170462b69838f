import assert from "node:assert/strict";
import fc from "fast-check";
import { measuresOf } from "../../shared/facts/measures.ts";
import { PROPERTY_RUNS } from "../support/samples.ts";

const rangeOf = (figure) => {
  const [{ low, high }] = measuresOf(`The new Tarn harbour wall needed ${figure} in its final form.`, "en");
  return [low, high];
};

Deno.test("a figure stands for all that it could be a rounding of", () => {
  assert.deepEqual(rangeOf("212 beams"), [212, 212]);
  assert.deepEqual(rangeOf("twenty-four beams"), [24, 24]);
  assert.deepEqual(rangeOf("1,200 beams"), [1150, 1250]);
  assert.deepEqual(rangeOf("1,000 beams"), [900, 1100]);
  assert.deepEqual(rangeOf("$3.5 million"), [3_450_000, 3_550_000]);
  assert.deepEqual(rangeOf("about 40 beams"), [34, 46]);
  assert.deepEqual(rangeOf("at least 40 beams"), [40, null]);
  assert.deepEqual(rangeOf("up to 40 beams"), [null, 40]);
});

Deno.test("years, days, ages, scores, labels, ranks and market moves measure nothing", () => {
  for (
    const statement of [
      "The Tarn Bridge first opened to carts in 1931.",
      "The Tarn Bridge reopened to carts on March 14.",
      "Police arrested a 23-year-old man near the Tarn Bridge.",
      "Ada Quill, 54, opened the Tarn Bridge to carts.",
      "The Ansel Otters beat Quillon Rovers 3-2 in extra time.",
      "Trams on Line 4 crossed the Tarn Bridge again.",
      "Quillon Rovers finished 3rd in the Kettle League.",
      "Shares in Tarn Ferries fell 4 percent after the storm.",
    ]
  ) assert.equal(measuresOf(statement, "en"), null, statement);
});

Deno.test("any text gives ranges that are in order and that JSON can hold", () => {
  const word = fc.constantFrom(
    ..."12 0 -4 3.5 1,200 $9 % million killed people at least about Tarn the , . two".split(" "),
  );
  fc.assert(
    fc.property(fc.array(fc.oneof(word, fc.string({ unit: "grapheme" })), { maxLength: 14 }), (words) => {
      for (const { low, high } of measuresOf(words.join(" "), "en") ?? []) {
        assert.ok([low, high].every((limit) => limit === null || Number.isFinite(limit)));
        assert.ok((low ?? -Infinity) <= (high ?? Infinity));
      }
    }),
    PROPERTY_RUNS,
  );
});
