import assert from "node:assert/strict";
import { parseCsv } from "../../support/seed-parsing.ts";

const challengesOf = async (text, mapping) => (await parseCsv(text, mapping)).entries.map(({ challenge }) => challenge);
const sheet = (first, second, headings = "A,B,C") =>
  `Question,${headings},Answer\nLargest planet?,Jupiter,Mars,Venus,${first}\nRed planet?,Earth,Venus,Mars,${second}`;
const PLANETS = [
  { question: "Largest planet?", answer: "Jupiter", options: ["Jupiter", "Mars", "Venus"] },
  { question: "Red planet?", answer: "Mars", options: ["Earth", "Venus", "Mars"] },
];

Deno.test("a key may be a letter, an index or text", async () => {
  for (
    const keys of [["A", "c"], ["1", "3"], ["0", "2"], ["jupiter", "Mars"], ["A) Jupiter", "Mars"], ["Option A", "(C)"]]
  ) {
    assert.deepEqual(await challengesOf(sheet(...keys)), PLANETS, keys.join());
  }
});

Deno.test("an index that could count from 0 or from 1 is refused, unless the headings or the user say", async () => {
  assert.match((await parseCsv(sheet(1, 2))).whySkipped, /--answer-key from-0 or from-1/);
  const answers = async (...args) => (await challengesOf(...args)).map(({ answer }) => answer);
  assert.deepEqual(await answers(sheet(1, 2), { answerKey: "from-0" }), ["Mars", "Mars"]);
  assert.deepEqual(await answers(sheet(1, 2, "Option 1,Option 2,Option 3")), ["Jupiter", "Venus"]);
  assert.deepEqual(await answers("Question,A,B,C,Answer\n1+1?,2,3,4,2\n3+4?,6,7,8,7\n4+5?,9,1,2,9"), ["2", "7", "9"]);
});

Deno.test("options may be in one cell or be only the wrong ones, and may be absent", async () => {
  const [expected] = PLANETS;
  for (const options of ["Jupiter|Mars|Venus", '"A) Jupiter\nB) Mars\nC) Venus"', `"['Jupiter', 'Mars', 'Venus']"`]) {
    assert.deepEqual(await challengesOf(`Question,Choices,Answer\nLargest planet?,${options},Jupiter`), [expected]);
  }
  assert.deepEqual(await challengesOf("Question,Correct answer,Wrong 1,Wrong 2\nLargest planet?,Jupiter,Mars,Venus"), [
    expected,
  ]);
  assert.deepEqual(await challengesOf("Q,A\nMoons of Venus?,None"), [{ question: "Moons of Venus?", answer: "None" }]);
});

Deno.test("exactly one distinct option is right, or the row is skipped", async () => {
  const { entries, whySkipped } = await parseCsv(
    "Question,A,B,C,Answer,Notes\nOne?,Mars,mars,Venus,Mars,easy\nTwo?,Mars,Earth,Venus,Pluto,\nThree?,Mars,Earth,Venus,,",
  );
  assert.deepEqual(entries.map(({ challenge, fields }) => [challenge.options, fields]), [[["Mars", "Venus"], {
    Notes: "easy",
  }]]);
  assert.equal(whySkipped, '3: Its answer, "Pluto", matches none of its options.\n4: It has no answer.');
});
