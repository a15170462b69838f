import assert from "node:assert/strict";
import { fingerprintOf } from "../../shared/validation/fingerprint.ts";

const FIRST = "Ansel beat Quillon on Friday as four stands sold 1,200 tickets at the new ground.";
const isSame = (one, other, language = "en") => fingerprintOf(one, language) === fingerprintOf(other, language);

Deno.test("small words, spelling, the place of the day and an unnamed source make no new fact", () => {
  for (
    const retold of [
      FIRST.toUpperCase(),
      "Ansel beat Quillon Friday as 4 stands sold 1200 tickets at their new ground, officials said.",
      "Police said that on Friday Ansel beat Quillon, as four stands sold 1,200 tickets at the new ground.",
    ]
  ) assert.ok(isSame(FIRST, retold), retold);
});

Deno.test("any other difference does", () => {
  for (
    const [from, to] of [
      ["1,200", "1,300"],
      ["1,200", "$1,200"],
      ["1,200", "almost 1,200"],
      ["four", "twenty-four"],
      ["Friday", "Sunday"],
      ["Ansel beat Quillon", "Quillon beat Ansel"],
      ["Ansel", "Ansel reserves"],
      ["beat", "didn't beat"],
      ["beat", "possibly beat"],
      ["sold", "were sold"],
      ["ground.", "ground, Ansel said."],
    ]
  ) assert.ok(!isSame(FIRST, FIRST.replace(from, to)), to);
  assert.ok(!isSame("Most był otwarty.", "Most nie był otwarty.", "pl"));
});
