import assert from "node:assert/strict";
import { createDealer } from "../../shared/challenges/dealer.ts";
import { fromWritten } from "../../shared/challenges/rules/from-written.ts";
import { guessingEdges, inventedName, madeOf, newsFact, seededRandom } from "../support/challenges.ts";

function assertFair(challenges) {
  assert.ok(challenges.length >= 1000, `only ${challenges.length}`);
  for (const [way, edge] of Object.entries(guessingEdges(challenges.slice(0, 1000)))) {
    assert.ok(Math.abs(edge) < 3, `${way}: ${edge}`);
  }
}

/** As in real news, small numbers and a few short names come up far more than others. */
function skewedNews(count) {
  const random = seededRandom(7);
  const skewed = (items) => items[Math.floor(random() ** 2 * items.length)];
  return Array.from({ length: count }, (_, index) =>
    newsFact(
      index % 3 === 0
        ? `The ${inventedName(index)} choir toured ${
          skewed(["Iran", "Peru", "Japan", "Kenya", "Portugal", "Bangladesh"])
        }.`
        : `The ${inventedName(index)} choir gave ${
          skewed([3, 4, 5, 6, 8, 10, 14, 20, 37, 100, 250, "1,400"])
        } concerts.`,
    ));
}

Deno.test("no way of guessing beats chance by 3 points over 1,000 challenges", () => {
  const { multiple_choice, true_false } = Object.groupBy(madeOf(skewedNews(1800)), ({ style }) => style);
  assertFair(multiple_choice);
  assertFair(true_false);
});

Deno.test("that holds for a few facts at a time, whose right answer tends to be the longest", () => {
  const random = seededRandom(3);
  const dealt = [];
  for (let batch = 0; dealt.length < 1000; batch++) {
    const dealer = createDealer(random, dealt.slice(-250));
    for (let index = 0; index < 10; index++) {
      const padded = (word, most) => word + "s".repeat(random() * most);
      const wrong = ["elm", "ash", "yew"].map((word) => padded(`${word}e`, 5));
      dealt.push(
        ...dealer.choice({ style: "multiple_choice", question: "Which tree?", answer: padded("oake", 7) }, () => wrong),
      );
    }
  }
  assertFair(dealt);
});

Deno.test("refuses options of which two could be right, one stands out, or only the answer echoes the question", () => {
  const deal = (question, answer, wrong) =>
    createDealer(seededRandom()).choice({ style: "multiple_choice", question, answer }, () => wrong);
  assert.equal(deal("Where?", "Paris", ["Lima", "Oslo", "Rome"]).length, 1);
  assert.deepEqual(deal("Where?", "Paris", ["PARÍS", "Oslo", "Rome"]), []);
  assert.deepEqual(deal("Where?", "Paris", ["Paris, TX", "Oslo", "Rome"]), []);
  assert.deepEqual(deal("Which?", "Dutch, French", ["French, Irish", "Greek, Thai", "Urdu, Hindi"]), []);
  assert.deepEqual(deal("Where?", "On the far bank of the River Ouzel", ["Lima", "Oslo", "Rome"]), []);
  assert.deepEqual(deal("What is the capital of Kuwait?", "Kuwait City", ["Nairobi", "Canberra", "Santiago"]), []);
});

Deno.test("shuffles written options, but not those that point to one another", () => {
  const dealer = createDealer(seededRandom());
  const written = (options, answer = options[0]) => fromWritten({ question: "Which?", answer, options }, dealer)[0];
  assertFair(Array.from({ length: 1000 }, () => written(["oak", "elm", "ash", "yew"])));
  assert.equal(written(["oak", "All of the above", "elm"]).options[2], "All of the above");
  assert.deepEqual(written(["oak", "elm", "Both A and B"]).options, ["oak", "elm", "Both A and B"]);
  assert.deepEqual(written([], "FALSE"), {
    style: "true_false",
    question: "Which?",
    answer: "False",
    options: ["True", "False"],
  });
});
