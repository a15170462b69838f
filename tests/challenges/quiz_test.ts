import assert from "node:assert/strict";
import { listChallenges } from "../../shared/challenges/list-challenges.ts";
import { createQuizzes } from "../../shared/challenges/quizzes.ts";
import { chainSchema } from "../../shared/challenges/shapes.ts";
import { addNews, bridgeNews } from "../support/challenges.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE } from "../support/samples.ts";
import { operatorOf } from "../support/seeding.ts";

const project = useProject();

const questionsOf = async (options, client = project.anon) => (await createQuizzes(client).getQuiz(options)).questions;
const everyChallenge = async (filter, db = project.db) => (await Array.fromAsync(listChallenges(db, filter))).flat();

async function publishNews(statements, options) {
  const ids = await addNews(project, statements, options);
  await project.work();
  return ids;
}

async function passADay() {
  await project.sql("update private.quiz_pool set public_since = public_since - interval '1 day'");
  await project.sql("update fact_challenge_content set created_at = created_at - interval '1 day'");
}

Deno.test("an article becomes a question, whose answer leads back to the source", async () => {
  await project.publish([{
    ...BRIDGE,
    title: "Tarn Bridge reopens",
    summary: "Engineers replaced 212 oak beams in Upper Tarn.",
  }]);
  const quizzes = createQuizzes(project.anon);
  const [question] = await questionsOf({ styles: ["true_false"] });
  assert.deepEqual(Object.keys(question).sort(), ["id", "language", "options", "question", "style", "topic"]);

  const truth = question.question.includes(" 212 ") ? "True" : "False";
  const { factId, ...grade } = await quizzes.gradeAnswer(question.id, truth.toLowerCase());
  const quote = "Engineers replaced 212 oak beams in Upper Tarn.";
  assert.deepEqual(grade, {
    isCorrect: true,
    correctAnswer: truth,
    explanation: quote,
    source: { quote, title: "Tarn Bridge reopens", url: BRIDGE.url, publisher: "one.example" },
  });

  const { challenge, fact, sources, entry } = chainSchema.parse(await quizzes.getChain(question.id));
  assert.deepEqual([challenge.id, fact.id, fact.evidence[0].quote, sources[0].id, entry], [
    question.id,
    factId,
    quote,
    "wire",
    null,
  ]);
});

Deno.test("a seed gives one quiz all day, whatever arrives, and again later from its asOf", async () => {
  await publishNews(bridgeNews(200));
  const onTheFirstDay = await questionsOf({ seed: "monday" });
  await publishNews(bridgeNews(200, 200));
  assert.deepEqual(await questionsOf({ seed: "monday" }), onTheFirstDay);

  await passADay();
  const { asOf, questions } = await createQuizzes(project.anon).getQuiz({ seed: "tuesday" });
  await publishNews(bridgeNews(200, 400));
  assert.equal(questions.length, 10);
  assert.deepEqual(await questionsOf({ seed: "tuesday" }), questions);
  assert.deepEqual(await questionsOf({ seed: "tuesday", asOf }), questions);
  assert.notDeepEqual(await questionsOf({ seed: "wednesday" }), questions);
  assert.notDeepEqual(await questionsOf(), await questionsOf());

  assert.equal((await questionsOf({ limit: 1_000_000 })).length, 100);
  const listed = await everyChallenge();
  assert.ok(listed.length > 1000);
  assert.deepEqual(
    [new Set(listed.map(({ id }) => id)).size],
    await project.column("select count(*)::int from fact_challenge_content"),
  );
});

Deno.test("filters by topic, language, recency and style, and asks once about a story", async () => {
  await addNews(project, ["The Otters scored 14 goals at Quillon."], { topic: "soccer" });
  await addNews(project, ["Die Stadt Quillon pflanzte 34 Bäume am Hafen."], { language: "de" });
  await addNews(project, ["The Mossgate fair drew 45 stalls."], { daysAgo: 9 });
  await addNews(project, ["The Ouzel flood killed 16 people."]);
  await project.sql(`
    insert into fact_records (story_id, statement, fingerprint, source_type, method, status, is_published)
    select story_id, 'The Mossgate fair sold 52 geese and 17 hens.', gen_random_uuid(), source_type, method, status, true
    from fact_records where statement like '%stalls%'`);
  await project.work();

  const asked = async (options) =>
    (await questionsOf(options)).map(({ question }) => /Otters|Stadt|fair|flood/.exec(question)[0]).sort();
  assert.deepEqual(await asked(), ["Otters", "Stadt", "fair"]);
  assert.deepEqual(await asked({ includeSensitive: true, days: 7 }), ["Otters", "Stadt", "flood"]);
  assert.deepEqual(await asked({ topic: "sports" }), ["Otters"]);
  assert.deepEqual(await asked({ language: "de-AT" }), ["Stadt"]);
  assert.deepEqual(
    (await questionsOf({ styles: ["fill_the_gap"] })).map(({ style }) => style),
    Array(3).fill("fill_the_gap"),
  );

  await project.sql("update stories set topic_category_id = (select id from topic_categories where slug = 'art')");
  assert.equal((await asked({ topic: "art" })).length, 3);
  await assert.rejects(questionsOf({ styles: ["essay"] }), /no style "essay"/);
  await assert.rejects(questionsOf({ seed: "x".repeat(201) }), /at most 200/);
});

Deno.test("a story that is filed under disasters leaves the quiz, and comes back if that was wrong", async () => {
  await publishNews(["The Ouzel ferry had 40 seats."]);
  for (const [topic, isSensitive] of [["disasters", true], ["art", false]]) {
    await project.sql(
      "update stories set topic_category_id = (select id from topic_categories where slug = $1)",
      topic,
    );
    assert.equal((await questionsOf()).length, isSensitive ? 0 : 1);
    assert.equal((await everyChallenge())[0].isSensitive, isSensitive);
  }
});

Deno.test("on the day that facts are published together, seeds draw on all of them", async () => {
  await publishNews(bridgeNews(600));
  const asked = new Set();
  for (const seed of "abcdefgh") {
    for (const { question } of await questionsOf({ seed, limit: 50 })) asked.add(question.split(" ").at(-1));
  }
  assert.ok(asked.size > 275, `${asked.size} facts`);
});

Deno.test("challenges follow a fact that is reworded, disputed, validated again or deleted", async () => {
  await publishNews(["The Otters scored 14 goals at Quillon."]);
  const gaps = async () => (await everyChallenge({ style: "fill_the_gap" })).map(({ correctAnswer }) => correctAnswer);
  const [{ id }] = await questionsOf();

  await project.sql("update fact_records set statement = 'The Otters scored 16 goals at Quillon.'");
  assert.equal(await createQuizzes(project.anon).gradeAnswer(id, "14"), null);
  await project.work();
  assert.deepEqual(await gaps(), ["16"]);

  await project.sql("update fact_records set status = 'disputed'");
  await project.work();
  assert.deepEqual([await gaps(), await questionsOf()], [[], []]);

  await project.sql("update fact_records set status = 'validated'");
  await project.work();
  assert.deepEqual(await gaps(), ["16"]);
  await project.sql("delete from fact_records");
  assert.deepEqual([await gaps(), await questionsOf()], [[], []]);
});

Deno.test("with grading kept to the service role, a reader can learn no answer", async () => {
  await publishNews(bridgeNews(8));
  await project.rpc("change_setting", { key: "grading", value: "service_role" });
  const [{ id }] = await questionsOf();

  for (const client of [project.anon, await project.signedInClient()]) {
    await assert.rejects(createQuizzes(client).gradeAnswer(id, "1"), /keeps answers to the service role/);
    await assert.rejects(createQuizzes(client).getChain(id), /keeps answers to the service role/);
    await assert.rejects(everyChallenge({}, client));
    assert.deepEqual((await client.from("fact_challenge_content").select()).data ?? [], []);
  }
  assert.ok(await createQuizzes(project.db).gradeAnswer(id, "1"));
  assert.ok((await everyChallenge({}, await operatorOf(project, "editor"))).length > 8);

  const bySeed = (seed) =>
    questionsOf({ seed, styles: ["multiple_choice"] }).then((all) => all.sort((a, b) => a.id.localeCompare(b.id)));
  assert.deepEqual(await bySeed("one"), await bySeed("other"));

  await project.rpc("change_setting", { key: "readers", value: "service_role" });
  await assert.rejects(questionsOf(), /readers setting/);
});

Deno.test("a workspace's challenges reach only its members", async () => {
  const [workspace] = await project.column("insert into workspaces (name) values ('Acme') returning id");
  await publishNews(bridgeNews(2), { workspace });
  const member = await project.signedInClient();
  await project.sql(
    "insert into workspace_members values ($1, $2, 'reader')",
    workspace,
    (await member.auth.getUser()).data.user.id,
  );

  const [{ id }] = await questionsOf({ workspace }, member);
  assert.ok(await createQuizzes(member).gradeAnswer(id, "1"));
  assert.deepEqual([await questionsOf(), await questionsOf({}, project.db), await everyChallenge()], [[], [], []]);
  await assert.rejects(questionsOf({ workspace }), /no workspace/);
  assert.equal(await createQuizzes(project.anon).gradeAnswer(id, "1"), null);
  assert.equal(await createQuizzes(await operatorOf(project, "ops")).getChain(id), null);
});

Deno.test("a workspace's quiz has the shared stories of its own sources, and no others", async () => {
  const [workspace] = await project.column("insert into workspaces (name) values ('Acme') returning id");
  await publishNews(bridgeNews(3));
  await project.publish([{
    ...BRIDGE,
    title: "Tarn Bridge",
    summary: "Engineers replaced 212 oak beams in Upper Tarn.",
  }]);
  await project.sql(
    "insert into private.workspace_sources select $1, source_id from source_catalog_entries",
    workspace,
  );
  assert.deepEqual((await questionsOf({ workspace }, project.db)).map(({ question }) => /Upper Tarn/.test(question)), [
    true,
  ]);
});

Deno.test("grading forgives case, accents, the format of a number or date, and words that add nothing", async () => {
  const [factId] = await addNews(project, ["A fact."]);
  const cases = [
    [{ correct_answer: "São Tomé" }, ["sao tome", " SÃO-TOMÉ. "], ["Sao", "", "?"]],
    [{ correct_answer: "The Hague" }, ["hague"], ["the"]],
    [{ correct_answer: "Ada Quill", accepted_answers: ["Quill"] }, ["quill"], ["Ada"]],
    [{ correct_answer: "Ada Quill", accepted_answers: ["Quill"], question: "Mayor ____ spoke." }, [
      "Mayor Quill",
      "Ms. Quill",
    ], ["Mayor", "Bram Quill", "not Quill"]],
    [{ correct_answer: "Krone", question: "What is the currency of Norway?" }, ["the Norwegian krone"], [
      "Danish krone",
      "krone or euro",
    ]],
    [{ correct_answer: "Toubkal" }, ["Mount Toubkal", "Mt. Toubkal"], ["Mount"]],
    [{ correct_answer: "Peru", question: "Which is larger, Peru or Chile?" }, ["peru"], ["Peru Chile"]],
    [{ correct_answer: "1998" }, ["in 1998"], ["by 1998", "in 1989"]],
    [{ correct_answer: "31 March 1889" }, ["March 31, 1889", "on 31st Mar 1889", "1889-03-31"], [
      "3 March 1889",
      "31 May 1889",
      "31",
      "March 1889",
    ]],
    [{ correct_answer: "O-" }, ["o-"], ["O", "O+"]],
    [{ correct_answer: "14,000" }, ["14k", "fourteen thousand"], ["14", "14 km"]],
    [{ correct_answer: "100" }, ["a hundred", "one hundred"], ["a thousand"]],
    [{ correct_answer: "C++" }, ["c++"], ["C", "C#"]],
    [{ correct_answer: "1,200" }, ["1200", "1 200", "1.200", "1200.0", "1.2 thousand", "１２００"], [
      "1.2",
      "120",
      "-1200",
      "1200 or 1300",
    ]],
    [{ correct_answer: "2.5" }, ["2,5", "2.50", "2.5%"], ["25", "2.500,1", "2..5"]],
    [{ correct_answer: "24", question: "It has ____ turbines." }, ["twenty-four", "24 turbines"], [
      "twenty",
      "24 dozen",
    ]],
    [{ correct_answer: "seven" }, ["7", "Seven"], ["seventeen", "seventy"]],
    [{ correct_answer: "5", question: "It cost $____ million." }, ["$5", "5 million", "$5m", "5,000,000"], [
      "5 billion",
    ]],
    [{ correct_answer: "5 km" }, ["5", "5km"], ["5 miles"]],
    [{ correct_answer: "One Direction" }, ["one direction"], ["1", "one"]],
    [{ correct_answer: "1.200", options: ["1.200", "1,200"] }, ["1.200"], ["1,200", "0"]],
    [{ correct_answer: "-", key_terms: ["12 beams", "oak"] }, ["Twelve oak beams"], ["Ten oak beams"]],
    [{ correct_answer: "-", key_terms: ["flood repairs", "beams"] }, ["They repaired a beam after flooding"], [
      "Beams",
      "No idea",
    ]],
  ];
  for (const [challenge, right, wrong] of cases) {
    const row = { fact_record_id: factId, style: "direct_question", question: "What?", method: "rule", ...challenge };
    const { data: { id } } = await project.db.from("fact_challenge_content").insert(row).select().single();
    for (const answer of [...right, ...wrong]) {
      const { isCorrect } = await createQuizzes(project.anon).gradeAnswer(id, answer);
      assert.equal(isCorrect, right.includes(answer), `"${answer}" for "${challenge.correct_answer}"`);
    }
    await project.sql("delete from fact_challenge_content");
  }
  await assert.rejects(createQuizzes(project.anon).gradeAnswer(factId, "x".repeat(1001)), /at most 1,000/);
});
