import assert from "node:assert/strict";
import { matchFact } from "../../shared/facts/same-fact.ts";

const FIRST = "Ansel beat Quillon on Friday as ticket sales rose to 1,200 at the new ground.";

function isSame(one, other) {
  const known = [];
  return matchFact(one, known) === matchFact(other, known);
}

Deno.test("small words, spelling and who said so make no new fact", () => {
  for (
    const retold of [
      FIRST.toUpperCase(),
      "Ansel beat Quillon Friday as ticket sales rose to 1200 at their new ground, officials said.",
      "Ansel beat rivals Quillon on Friday as ticket sales rose to 1,200 at the new ground.",
    ]
  ) assert.ok(isSame(FIRST, retold) && isSame(retold, FIRST), retold);
});

Deno.test("another number, verb, order, degree or a denial does", () => {
  for (
    const [from, to] of [
      ["1,200", "1,300"],
      ["1,200", "1,200 million"],
      ["1,200", "$1,200"],
      ["1,200", "almost 1,200"],
      ["rose to", "rose by"],
      ["rose", "fell"],
      ["Friday", "Sunday"],
      ["Ansel beat Quillon", "Quillon beat Ansel"],
      ["beat", "didn't beat"],
      ["Ansel beat", "Police denied that Ansel beat"],
    ]
  ) assert.ok(!isSame(FIRST, FIRST.replace(from, to)), to);
});
