import assert from "node:assert/strict";
import { listChallenges } from "../../shared/challenges/list-challenges.ts";
import { createQuizzes } from "../../shared/challenges/quizzes.ts";
import { storeSeedFiles } from "../../shared/seeding/datasets/store-seed-file.ts";
import { guessingEdges, inventedName } from "../support/challenges.ts";
import { useProject } from "../support/project.ts";
import { fileOf, publish, store } from "../support/seeding.ts";

const project = useProject();

const SHEET = [
  ["Country", "Capital", "Currency", "Notes"],
  ["France", "Paris", "Euro", "secret one"],
  ["Italy", "Rome", "Euro", "secret two"],
  ["Peru", "Lima", "Sol", "secret three"],
  ["Kenya", "Nairobi", "Shilling", "secret four"],
  ["Japan", "Tokyo", "Yen", "secret five"],
  ["Norway", "Oslo", "Krone", "secret six"],
];

async function challengesOf(rows, filter) {
  await store(project.db, "countries.csv", rows);
  await project.work();
  return (await Array.fromAsync(listChallenges(project.db, { drafts: true, ...filter }))).flat();
}

const cluesOf = async (rows) => (await challengesOf(rows, { style: "reverse_lookup" })).map(({ question }) => question);

Deno.test("a sheet becomes a quiz once it is published, with wrong options from the same column", async () => {
  const challenges = await challengesOf(SHEET);
  const about = challenges.filter(({ explanation }) => explanation === "The capital of Peru is Lima.");
  const byStyle = Object.fromEntries(
    about.map(({ style, question, correctAnswer }) => [style, `${question} ${correctAnswer}`]),
  );
  assert.equal(byStyle.direct_question, "What is the capital of Peru? Lima");
  assert.equal(byStyle.fill_the_gap, "The capital of Peru is ____. Lima");
  assert.match(byStyle.true_false, /^The capital of Peru is (?:Lima\. True|(?!Lima)\w+\. False)$/);

  const choices = challenges.filter(({ style }) => style === "multiple_choice");
  assert.ok(choices.length > 6);
  for (const { question, options } of choices) {
    const column = SHEET.map((row) => row[question.includes("capital") ? 1 : 2]);
    assert.ok(options.every((option) => column.includes(option)), question);
  }
  assert.doesNotMatch(JSON.stringify(challenges), /secret/);

  const quizzes = createQuizzes(project.anon);
  assert.deepEqual((await quizzes.getQuiz()).questions, []);
  assert.equal(await quizzes.gradeAnswer(about[0].id, "Lima"), null);
  await publish(project.db);
  assert.equal((await quizzes.getQuiz({ seed: "today", dataset: 1 })).questions.length, 6);
  assert.deepEqual((await quizzes.getChain(about[0].id)).entry, { name: "Peru", file: null, sheet: null, row: null });
  assert.equal((await createQuizzes(project.db).getChain(about[0].id)).entry.row, 4);
});

Deno.test("a clue has exactly one right row, also after the sheet changes", async () => {
  const clues = await cluesOf(SHEET);
  assert.ok(
    clues.length > 6 && clues.every((clue) => /^Which country has \w+ as its (?:capital|currency)\?$/.test(clue)),
  );
  assert.doesNotMatch(clues.join(), /Euro/);

  const sharing = [["Denmark", "Copenhagen", "KRONE", ""], ["Ryukyu", "Naha", "Yen", ""], ["Inca", "Cusco", "Sól", ""]];
  assert.doesNotMatch((await cluesOf([...SHEET, ...sharing])).join(), /Euro|Krone|Yen|S[oó]l/i);
});

Deno.test("asks nothing about a name that two rows share, and takes no clue that another row's list has", async () => {
  await challengesOf(SHEET);
  const challenges = await challengesOf([...SHEET, ["Peru", "Cusco", "Yen, Sol, Shilling", ""]]);
  assert.deepEqual(challenges.filter(({ explanation }) => explanation.includes("Peru")), []);
  assert.deepEqual(
    challenges.filter(({ style, question }) => style === "reverse_lookup" && /Yen|Shilling/.test(question)),
    [],
  );
});

Deno.test("a removed row leaves every challenge, and a draft row enters no published one", async () => {
  await challengesOf(SHEET);
  await publish(project.db);
  const rows = [...SHEET.filter(([name]) => name !== "Kenya"), ["Ghana", "Accra", "Cedi", ""]];
  const published = await challengesOf(rows, { drafts: false });
  assert.ok(published.some(({ style }) => style === "multiple_choice"));
  assert.doesNotMatch(JSON.stringify(published), /Kenya|Nairobi|Shilling|Ghana|Accra|Cedi/);
});

Deno.test("guessing stays at chance where one short value fills half of a column", async () => {
  const rows = Array.from({ length: 1100 }, (_, index) => [
    inventedName(index),
    index % 2 ? "Ur" : inventedName(9000 + index % 60).slice(0, 4 + index % 7),
    Math.floor(1.01 ** index) + index,
  ]);
  const choices = await challengesOf([["Town", "Region", "Population"], ...rows], { style: "multiple_choice" });
  assert.ok(choices.length > 1000, `${choices.length}`);
  const edges = guessingEdges(choices.map(({ options, correctAnswer }) => ({ options, answer: correctAnswer })));
  assert.deepEqual(Object.entries(edges).filter(([, edge]) => Math.abs(edge) >= 3), []);
});

Deno.test("a sheet of questions is played as it was written", async () => {
  const written = [
    { question: "Which is larger, Mars or Venus?", answer: "Venus" },
    {
      question: "Which gas do plants take in?",
      answer: "Carbon dioxide",
      options: ["Carbon dioxide", "Argon", "Neon"],
    },
  ];
  const file = fileOf("quiz.csv", [["Question"], ...written.map(({ question }) => [question])]);
  file.tables[0].entries.forEach((entry, index) => entry.challenge = written[index]);
  await storeSeedFiles(project.db, [file]);
  await project.work();

  const rows = await project.sql(
    "select question, correct_answer, options, method from fact_challenge_content order by style",
  );
  assert.deepEqual(
    rows.map(({ question, correct_answer, options, method }) => [question, correct_answer, options?.sort(), method]),
    written.map(({ question, answer, options }) => [question, answer, options?.toSorted(), "written"]),
  );
});

Deno.test("a stray word in a column of numbers is neither an answer nor an option", async () => {
  const rows = Array.from({ length: 30 }, (_, row) => [inventedName(row), row === 7 ? "see sleeve" : 1950 + row]);
  const challenges = await challengesOf([["Song", "Release year"], ...rows]);
  assert.ok(challenges.length > 30);
  assert.doesNotMatch(JSON.stringify(challenges), /sleeve/);
});
