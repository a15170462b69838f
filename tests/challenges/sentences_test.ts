import assert from "node:assert/strict";
import fc from "fast-check";
import { otherNumbers } from "../../shared/challenges/rules/other-numbers.ts";
import { isSensitive } from "../../shared/challenges/sensitivity.ts";
import { madeOf, newsFact, seededRandom } from "../support/challenges.ts";
import { PROPERTY_RUNS } from "../support/samples.ts";

const made = (statement, more, seed) => madeOf([newsFact(statement, more)], seededRandom(seed));
const manyOf = (statement, more) => Array.from({ length: 40 }, (_, seed) => made(statement, more, seed)).flat();
const ofStyle = (challenges, wanted) => challenges.filter(({ style }) => style === wanted);

Deno.test("asks about a count in four styles, and names the day of the news", () => {
  const challenges = made("Twelve teams entered the Kettle Cup.");
  assert.deepEqual(challenges.map(({ style }) => style).filter((style) => style !== "multiple_choice"), [
    "true_false",
    "fill_the_gap",
    "direct_question",
  ]);
  assert.equal(challenges.at(-1).question, "In the news on 2 January 2027: How many teams entered the Kettle Cup?");
  assert.ok(ofStyle(manyOf("Twelve teams entered the Kettle Cup."), "multiple_choice").length > 0);
});

Deno.test("asks who, without the title that would narrow it, and takes a surname", () => {
  const [{ question, answer, accepted }] = ofStyle(made("Mayor Ada Quill opened the Tarn Bridge."), "direct_question");
  assert.deepEqual([question.split(": ")[1], answer, accepted], ["Who opened the Tarn Bridge?", "Ada Quill", [
    "Quill",
  ]]);
});

Deno.test("skips what another answer could make true as well, and what would not keep", () => {
  for (
    const statement of [
      "At least 12 boats reached Port Ansel.",
      "Port Ansel took in about 40 boats.",
      "Port Ansel took in more than $30 million.",
      "Port Ansel expects 20 to 30 boats.",
      "Port Ansel expects 20 boats or more.",
      "The talks in Port Ansel will take three to four hours.",
      "The population of Veldmark has topped 31 million people.",
      "Exports from Veldmark exceeded $40 million.",
      "Veldmark joined the Group of Seven nations.",
      "Veldmark's big four banks met.",
      "The Otters beat the Rovers 3-2 on March 14.",
      "The Kettle Cup tour took in France and Spain.",
      "The Kettle Cup tour did not reach Spain.",
      "Queen Ysolde wrote to several states, including Kenya.",
      "Air France opened a route to Port Ansel.",
      "Queen Ysolde asked the French government to open France to its ships.",
      "Port Ansel took in 14 boats yesterday.",
      "The harbour took in 14 boats.",
      "Port Ansel gave 14 berths to 14 boats.",
    ]
  ) assert.deepEqual(manyOf(statement), [], statement);
});

Deno.test("offers no wrong option that the story mentions", () => {
  const challenges = manyOf("Queen Ysolde opened an embassy in Kenya.", { heading: "Embassies for Ghana and Uganda" });
  assert.ok(ofStyle(challenges, "multiple_choice").length > 30);
  assert.doesNotMatch(JSON.stringify(challenges), /Ghana|Uganda/);
});

Deno.test("lets no article before a gap give the answer away", () => {
  const afterAn = manyOf("Fares in Quillon saw an 18 percent rise.");
  assert.deepEqual(afterAn.filter(({ options }) => options), []);
  const afterA = manyOf("Fares in Quillon saw a 14 percent rise.").filter(({ options }) => options);
  assert.ok(afterA.length > 40);
  assert.doesNotMatch(JSON.stringify(afterA), /(?:"|\ba )(?:8|11|18)\b/);
});

Deno.test("asks nothing about the present unless the question can name its day", () => {
  const statement = "Quillon now has 14 bridges over the Ouzel.";
  assert.ok(manyOf(statement).length > 0);
  assert.deepEqual(manyOf(statement, { reportedOn: null }), []);
});

Deno.test("keeps a share under 100 and a year in the past", () => {
  const optionsOf = (statement) =>
    ofStyle(manyOf(statement), "multiple_choice").flatMap(({ options }) => options.map(Number));
  assert.ok(Math.max(...optionsOf("Turnout in Quillon reached 71 percent.")) < 100);
  assert.ok(Math.max(...optionsOf("The Tarn Bridge was built in 2023.")) < 2027);
});

Deno.test("words a question in the language of its fact", () => {
  const [{ question }] = made("Die Stadt Quillon pflanzte 340 Bäume am Hafen.", { language: "de" });
  assert.equal(question, "2. Januar 2027: Die Stadt Quillon pflanzte ____ Bäume am Hafen.");
});

Deno.test("writes wrong numbers as the right one is written", () => {
  const cases = {
    "26,000": /^\d{1,2},000$/,
    "2.75": /^\d\.\d5$/,
    "500": /^[1-8](?:,[05])?00$/,
    "Seven": /^[A-Z][a-z]+$/,
  };
  for (const [written, form] of Object.entries(cases)) {
    for (let seed = 0; seed < 20; seed++) {
      for (const other of otherNumbers(written, {}, seededRandom(seed))) assert.match(other, form);
    }
  }
});

Deno.test("whatever the sentence, exactly one option is right and no question has its answer", () => {
  const word = fc.constantFrom(
    ..."Mayor Ada Quill in Kenya, Peru France's opened 3 12 1,200 4.5 % $ million seven boats since 1998 the of ( \" é 東"
      .split(" "),
  );
  fc.assert(
    fc.property(fc.array(word, { minLength: 3, maxLength: 14 }), (words) => {
      for (const { style, question, answer, options } of made(`${words.join(" ")}.`)) {
        if (options) assert.equal(options.filter((option) => option === answer).length, 1);
        if (options) assert.equal(new Set(options).size, options.length);
        if (style !== "true_false") assert.ok(!` ${question} `.includes(` ${answer} `), question);
      }
    }),
    PROPERTY_RUNS,
  );
});

Deno.test("knows deaths and disasters by the fact or its heading", () => {
  const sensitive = (statement, more) => isSensitive(newsFact(statement, more));
  assert.ok(sensitive("A fall killed 3 climbers on Mount Orrin."));
  assert.ok(sensitive("The ferry had 40 seats.", { heading: "Quillon Ferry Capsizes" }));
  assert.ok(sensitive("Ada Quill: yes.", { heading: "Death1" }));
  assert.ok(sensitive("Ada Quill: 3.", { heading: "FatalAccidents" }));
  for (
    const statement of [
      "Hurricane Brindle closed 14 schools in Quillon.",
      "The mayor resigned over 3 claims of sexual assault.",
      "An officer gunned down a driver in Quillon.",
      "Three miners lost their lives at Dunlow.",
      "Twelve sailors perished off Cape Sorrel.",
      "The toll at Dunlow rose to 14.",
      "Divers found the remains of 3 anglers.",
      "A stampede at Quillon left 14 in hospital.",
      "The cease-fire halted 11 days of fighting.",
    ]
  ) assert.ok(sensitive(statement), statement);
  assert.ok(!sensitive("The Hurricanes won, and the toll road remains shut."));
  assert.ok(sensitive("Bei dem Sturm wurden 12 Menschen getötet.", { language: "de" }));
  assert.ok(!sensitive("Die Stadt pflanzte 340 Bäume.", { language: "de" }));
  assert.ok(!sensitive("The Dead Sea lies 430 metres below the skilled surveyor's deadline mark."));
});
