import assert from "node:assert/strict";
import { createDealer } from "../../shared/challenges/dealer.ts";
import { fromProposal } from "../../shared/challenges/model/from-proposal.ts";
import { createQuizzes } from "../../shared/challenges/quizzes.ts";
import { STYLES } from "../../shared/challenges/shapes.ts";
import { addNews, bridgeNews, newsFact, seededRandom } from "../support/challenges.ts";
import { useModel } from "../support/model-server.ts";
import { useProject } from "../support/project.ts";
import { COUNTRIES, store } from "../support/seeding.ts";

const project = useProject();
const model = useModel(project);

const FACT = "Mayor Ada Quill reopened the Tarn Bridge after 14 months of flood repairs that cost at least $3 million.";
const PROPOSAL = {
  n: 1,
  grim: false,
  mc: { q: "For how many months was the Tarn Bridge repaired?", a: "14", wrong: ["6", "9", "20", "26", "31"] },
  swap: { from: "Tarn Bridge", to: "Ouzel Weir" },
  gap: "Tarn Bridge",
  direct: { q: "Who reopened the Tarn Bridge?", a: "Ada Quill", also: ["Quill"] },
  clue: { q: "Which structure did Mayor Ada Quill reopen?", a: "the Tarn Bridge", also: [] },
  open: { q: "Why was the Tarn Bridge shut?", terms: ["flood", "repairs"] },
};
const NOTHING = { n: 1, grim: false, mc: null, swap: null, gap: null, direct: null, clue: null, open: null };

const turnOn = () => model.turnOn({ model_tier_synthesis: "off", model_tier_extraction: "off" });
const methods = () => project.column("select distinct method from fact_challenge_content");
const factsAskedAbout = () => model.requests.map(({ input }) => JSON.parse(input).map(({ fact }) => fact));

Deno.test("a model's six styles take the place of those by rule, without upsetting a quiz under way", async () => {
  await addNews(project, [FACT]);
  await project.work();
  const quizzes = createQuizzes(project.anon);
  const today = await quizzes.getQuiz({ seed: "today", includeSensitive: true });

  model.replies.challenges = () => ({ facts: [PROPOSAL] });
  await turnOn();
  await project.work();
  assert.deepEqual(await project.column("select style from fact_challenge_content order by 1"), STYLES.toSorted());
  assert.deepEqual(await methods(), ["model"]);
  assert.deepEqual(await quizzes.getQuiz({ seed: "today", includeSensitive: true }), today);
  assert.equal((await quizzes.gradeAnswer(today.questions[0].id, "?")).explanation, FACT);

  const { questions: [open] } = await quizzes.getQuiz({ styles: ["free_text"], includeSensitive: true });
  assert.equal((await quizzes.gradeAnswer(open.id, "It was being repaired after a flood")).isCorrect, true);
});

Deno.test("the best stories go first, ten facts to a call, and a sheet's cells never go", async () => {
  model.replies.challenges = () => ({ facts: [] });
  await model.turnOn({ model_tier_synthesis: "off", model_tier_extraction: "off", model_concurrency: "1" });
  await addNews(project, bridgeNews(15), { daysAgo: 1 });
  await addNews(project, bridgeNews(10, 100));
  await store(project.db, "countries.csv", COUNTRIES);
  await project.work();

  assert.deepEqual(factsAskedAbout().map(({ length }) => length), [10, 10, 5]);
  assert.deepEqual(factsAskedAbout()[0].sort(), bridgeNews(10, 100).sort());
  assert.deepEqual(await project.column("select count(*)::int from private.facts_awaiting_model"), [0]);
});

Deno.test("a refusal leaves the challenges by rule, and no dead letter", async () => {
  model.replies.challenges = () => ({ facts: [PROPOSAL] });
  model.play("refusal");
  await turnOn();
  await addNews(project, [FACT]);
  const { failedJobs } = await project.work();
  assert.deepEqual([model.requests.length, failedJobs, await methods()], [1, 0, ["rule"]]);
});

Deno.test("what a model wrote for a fact that has since changed is dropped", async () => {
  await addNews(project, [FACT]);
  await project.work();
  await turnOn();
  const [{ payload, ...lease }] = await project.rpc("claim_jobs", { kind: "write_challenges", max_count: 1 });
  const { facts: [{ id, version }] } = await project.rpc("take_facts_for_challenges", { job: payload });
  await project.sql("update fact_records set statement = replace(statement, '14', '15')");

  const challenges = [{ style: "direct_question", question: "How long?", answer: "14" }];
  const results = [{ id, version, method: "model", is_sensitive: false, challenges }];
  assert.equal(await project.rpc("commit_model_challenges", { lease, results }), 0);
});

Deno.test("refuses each proposal that is unfair, unfounded or would not keep", () => {
  const { mc, direct } = PROPOSAL;
  const flawed = {
    "an answer that the fact does not give": { direct: { ...direct, a: "Bea Lark" } },
    "a name that the fact does not give": { direct: { ...direct, q: "Who reopened the bridge in Mossgate?" } },
    "a figure that the fact does not give": { direct: { ...direct, q: "Who reopened the bridge after 9 months?" } },
    "an answer in its question": { direct: { ...direct, q: "Which Quill reopened the bridge?" } },
    "a relative time": { direct: { ...direct, q: "Who reopened the bridge this week?" } },
    "markup": { direct: { ...direct, q: "Who reopened <b>it</b>?" } },
    "the answer again, in words": { mc: { ...mc, wrong: ["fourteen", "9", "20"] } },
    "an option that the fact mentions": {
      mc: { q: "Who or what?", a: "Ada Quill", wrong: ["Tarn Bridge", "Bea Lark", "Cy Wren"] },
    },
    "options within a bound": {
      mc: { q: "What did it cost?", a: "$3 million", wrong: ["$1 million", "$2 million", "$5 million"] },
    },
    "a swap that changes nothing": { swap: { from: "Tarn Bridge", to: "tarn bridge" } },
    "a gap in the middle of a word": { gap: "1" },
    "key terms that the question has": { open: { q: "What came of the flood repairs?", terms: ["flood", "repairs"] } },
  };
  for (const [flaw, proposal] of Object.entries(flawed)) {
    assert.deepEqual(fromProposal(newsFact(FACT), { ...NOTHING, ...proposal }, createDealer(seededRandom())), [], flaw);
  }
});

Deno.test("a fact about the present that has no date gets no question, however that is worded", () => {
  const fact = newsFact("Ada Quill is the current mayor of Quillon.", { reportedOn: null });
  const direct = { q: "Who is the mayor of Quillon?", a: "Ada Quill", also: [] };
  assert.deepEqual(fromProposal(fact, { ...NOTHING, direct }, createDealer(seededRandom())), []);
});
