import { z } from "zod";
import { challengeFilterSchema, listChallengePage } from "../../challenges/list-challenges.ts";
import { createQuizzes, quizOptionsSchema } from "../../challenges/quizzes.ts";
import { chainSchema, challengeSchema, gradeSchema, quizSchema } from "../../challenges/shapes.ts";
import { route } from "../route.ts";
import { idParams, pageOf } from "../shapes.ts";

export const QUIZ_ROUTES = [
  route({
    endpoint: "GET /quiz",
    summary: "Questions without their answers",
    audience: "readers",
    query: quizOptionsSchema,
    reply: quizSchema,
    // With no seed, each call is meant to give another quiz.
    isNeverCached: true,
    run: ({ db, query }) => createQuizzes(db).getQuiz(query),
  }),
  route({
    endpoint: "POST /challenges/:id/answers",
    summary: "Grade an answer",
    audience: "readers, unless the grading setting keeps it to the service role",
    params: idParams,
    body: z.strictObject({ answer: z.string() }),
    reply: gradeSchema,
    run: ({ db, params, body }) => createQuizzes(db).gradeAnswer(params.id, body.answer),
  }),
  route({
    endpoint: "GET /challenges/:id",
    summary: "A challenge with its answer, fact, quotes, articles and sources",
    audience: "readers, unless the grading setting keeps it to the service role",
    params: idParams,
    reply: chainSchema,
    run: ({ db, params }) => createQuizzes(db).getChain(params.id),
  }),
  route({
    endpoint: "GET /challenges",
    summary: "Challenges with their answers, the newest first",
    audience: "operators",
    query: challengeFilterSchema.extend({ cursor: z.string().optional(), limit: z.int().optional() }),
    reply: pageOf({ challenges: z.array(challengeSchema) }),
    run: ({ db, query }) => listChallengePage(db, query),
  }),
];
