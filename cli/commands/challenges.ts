import { Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { validate as isUuid } from "uuid";
import { CHALLENGE_COLUMNS, listChallenges } from "../../shared/challenges/list-challenges.ts";
import { createQuizzes } from "../../shared/challenges/quizzes.ts";
import { type Challenge, type Question, STYLES } from "../../shared/challenges/shapes.ts";
import { writeCsv } from "../../shared/files/csv.ts";
import { FactloomError } from "../../shared/platform/errors.ts";
import { instant, targetCommand, wholeNumber } from "../options.ts";
import { printJson, printResult } from "../output.ts";
import { MAX_LISTED } from "../reports.ts";
import { withTarget } from "../target.ts";

const NO_CHALLENGES = "No challenges. Facts get theirs from: factloom work";

function id(text: string): string {
  if (isUuid(text)) return text;
  throw new InvalidArgumentError("That is not an id.");
}

const filteredCommand = (name: string, description: string) =>
  targetCommand(name, description)
    .option("--topic <topic>", "only this topic and its subcategories")
    .addOption(new Option("--style <style>", "only this style").choices(STYLES))
    .option("--dataset <id>", "only this seeded sheet", wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .option("--workspace <id>", "this workspace's, in place of the shared ones", id);

const DRAFTS = ["--drafts", "include those that are not published"] as const;

function describeQuestion({ style, question, options }: Question): string[] {
  if (style === "true_false") return [`True or false? ${question}`];
  return [question, ...options?.map((option) => `  - ${option}`) ?? []];
}

const describeChallenge = (challenge: Challenge) => [
  ...describeQuestion(challenge),
  `  Answer: ${challenge.correctAnswer}`,
  `  ${[challenge.id, challenge.style, challenge.topic, !challenge.isPublished && "draft"].filter(Boolean).join("  ")}`,
  "",
];

const list = filteredCommand("list", "list challenges with their answers, newest first")
  .option(...DRAFTS)
  .option("--limit <n>", "how many", wholeNumber(1, MAX_LISTED), 20)
  .action(({ topic, style, dataset, workspace, drafts, limit, ...options }) =>
    withTarget(options, "reads", async ({ db }) => {
      const challenges: Challenge[] = [];
      for await (const page of listChallenges(db, { topic, style, dataset, workspace, drafts }, limit)) {
        if (challenges.push(...page.slice(0, limit - challenges.length)) === limit) break;
      }
      printResult(
        options,
        challenges,
        () => challenges.length > 0 ? challenges.flatMap(describeChallenge) : NO_CHALLENGES,
      );
    })
  );

const exportCommand = filteredCommand("export", "print every challenge with its answer")
  .option(...DRAFTS)
  .addOption(
    new Option("--format <format>", "JSON Lines, or CSV for a spreadsheet").choices(["jsonl", "csv"] as const).default(
      "jsonl" as const,
    ),
  )
  .action(({ topic, style, dataset, workspace, drafts, format, ...options }) =>
    withTarget(options, "reads", async ({ db }) => {
      const printRows = (rows: unknown[][]) => rows.length > 0 && console.log("%s", writeCsv(rows).slice(0, -1));
      if (format === "csv") printRows([Object.keys(CHALLENGE_COLUMNS)]);
      for await (const page of listChallenges(db, { topic, style, dataset, workspace, drafts })) {
        if (format === "jsonl") page.forEach((challenge) => printJson(challenge));
        else printRows(page.map((challenge) => Object.values(CHALLENGE_COLUMNS).map((cell) => cell(challenge))));
      }
    })
  );

const quiz = filteredCommand("quiz", "show a quiz as a player gets it, without the answers")
  .option("--seed <text>", "the same seed gives the same quiz all day")
  .option("--as-of <time>", "draw on what was public at this time", instant)
  .option("--language <code>", "only this language")
  .option("--days <n>", "only the last so many days", wholeNumber(1, 36_500))
  .option("--include-sensitive", "ask about deaths and disasters too")
  .option("--limit <n>", "how many questions", wholeNumber(1, 100), 10)
  .action(({ seed, asOf, topic, language, days, style, dataset, workspace, includeSensitive, limit, ...options }) =>
    withTarget(options, "reads", async ({ db }) => {
      const filter = { topic, language, days, styles: style && [style], dataset, workspace, includeSensitive };
      const result = await createQuizzes(db).getQuiz({ ...filter, seed, asOf, limit });
      printResult(options, result, ({ questions }) =>
        questions.length === 0 ? "No published challenge fits." : [
          ...questions.flatMap((
            question,
            place,
          ) => [`${place + 1}. ${describeQuestion(question).join("\n")}`, `  ${question.id}`, ""]),
          "To answer one, run: factloom challenges grade ID ANSWER",
        ]);
    })
  );

const grade = targetCommand("grade", "grade an answer, and show its explanation and source")
  .argument("<id>", "the challenge", id)
  .argument("<answer...>", "an option's text, or your own words")
  .action((challengeId, words, options) =>
    withTarget(options, "reads", async ({ db }) => {
      const result = await createQuizzes(db).gradeAnswer(challengeId, words.join(" "));
      if (!result) throw new FactloomError("not_found", `There is no challenge ${challengeId}.`);
      printResult(options, result, ({ isCorrect, correctAnswer, explanation, source }) => [
        isCorrect ? "Right." : `Wrong. The answer is: ${correctAnswer}`,
        explanation,
        ...source ? [`  ${source.publisher}  ${source.url ?? source.title}`] : [],
      ]);
    })
  );

export const challengesCommand = new Command("challenges").description("read challenges, and try a quiz")
  .addCommand(list).addCommand(exportCommand).addCommand(quiz).addCommand(grade);
