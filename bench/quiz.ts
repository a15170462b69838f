// A quiz and a grade as `anon`, by supabase-js over HTTP, with 100,000 facts; and what making their challenges costs.
import { openPostgresDatabase } from "../local/postgres-database.ts";
import { openStack } from "../local/stack.ts";
import { createQuizzes } from "../shared/challenges/quizzes.ts";
import { connect } from "../shared/platform/database.ts";
import { addNews, bridgeNews, inventedName } from "../tests/support/challenges.ts";
import { loopbackFetch, loopbackOutside } from "../tests/support/network.ts";
import { startPostgres } from "../tests/support/postgres-server.ts";
import { driveStack } from "../tests/support/project.ts";
import { publish, store } from "../tests/support/seeding.ts";
import { median, percentile, round, timed } from "./support/figures.ts";

const CALLS = 40;
const TOPICS = [
  "soccer",
  "economy",
  "space",
  "courts",
  "music",
  "pets",
  "museums",
  "elections",
  "schools",
  "renewables",
];

const QUIZZES = {
  "any": {},
  "one topic": { topic: "science" },
  "last two days": { days: 2 },
  "a rare language": { language: "de" },
  "one style": { styles: ["reverse_lookup"] },
  "a style that no fact has": { styles: ["free_text"] },
  "one sheet": { dataset: 1 },
  "100 questions": { limit: 100 },
};

export async function measure() {
  using postgres = startPostgres();
  const project = driveStack(
    await openStack(await openPostgresDatabase(await postgres.createDatabase()), loopbackOutside()),
  );
  const rows = {};

  // Every one of these facts gives challenges, where about a quarter of real news does.
  for (const [place, topic] of TOPICS.entries()) {
    await addNews(project, bridgeNews(8000, place * 8000), { topic, daysAgo: place });
  }
  await addNews(project, ["Die Stadt Quillon pflanzte 340 Bäume am Hafen."], { language: "de" });
  const news = await timed(() => project.work());
  const towns = Array.from(
    { length: 10_000 },
    (_, row) => [inventedName(row), inventedName(20_000 + row), 900 + row * 37],
  );
  await store(project.db, "towns.csv", [["Town", "Founder", "Population"], ...towns]);
  const sheet = await timed(() => project.work());
  await publish(project.db);
  rows["80,000 news facts"] = { challenges: news.challenges, seconds: round(news.seconds) };
  rows["20,000 cells, with their facts"] = { challenges: sheet.challenges, seconds: round(sheet.seconds) };

  await project.sql("vacuum analyze");
  const quizzes = createQuizzes(
    connect(await project.stack.listen(0), project.stack.keys.publishableKey, loopbackFetch),
  );
  for (const [name, filter] of Object.entries(QUIZZES)) {
    rows[name] = await timeCalls((call) =>
      quizzes.getQuiz({ ...filter, seed: `${call}`, asOf: new Date().toISOString() })
    );
  }
  rows["on a store's first day"] = await timeCalls((call) => quizzes.getQuiz({ seed: `${call}` }));
  const { questions } = await quizzes.getQuiz({ limit: CALLS });
  rows["grading"] = await timeCalls((call) => quizzes.gradeAnswer(questions[call].id, "twenty-four"));
  await project.stack.close();
  return rows;
}

async function timeCalls(work) {
  const times = [];
  for (let call = 0; call < CALLS; call++) times.push((await timed(() => work(call))).seconds * 1000);
  return { "median ms": round(median(times), 0), "p95 ms": round(percentile(times, 0.95), 0) };
}
