import { z } from "zod";
import {
  approveFacts,
  editFact,
  retractFacts,
  reviewedFactSchema,
  reviewFacts,
  STANDINGS,
} from "../../facts/review.ts";
import { factFilterSchema, getFact, listFacts } from "../../reading/facts.ts";
import { factSchema } from "../../reading/shapes.ts";
import { route } from "../route.ts";
import { idParams, pageOf } from "../shapes.ts";

const RULINGS = [
  { verb: "retract", summary: "Withdraw facts and their challenges, until they are approved", rule: retractFacts },
  { verb: "approve", summary: "Validate facts on an editor's word", rule: approveFacts },
];

export const FACT_ROUTES = [
  route({
    endpoint: "GET /facts",
    summary: "Public facts with their evidence, the newest first",
    audience: "readers",
    query: factFilterSchema,
    reply: pageOf({ facts: z.array(factSchema) }),
    run: ({ db, query }) => listFacts(db, query),
  }),
  route({
    endpoint: "GET /facts/review",
    summary: "Facts of any status, with the reason for it",
    audience: "operators",
    query: factFilterSchema.extend({ status: z.enum(STANDINGS) }),
    reply: pageOf({ facts: z.array(reviewedFactSchema) }),
    run: ({ db, query: { status, ...filter } }) => reviewFacts(db, status, filter),
  }),
  route({
    endpoint: "GET /facts/:id",
    summary: "A public fact with its evidence",
    audience: "readers",
    params: idParams,
    reply: factSchema,
    run: ({ db, params }) => getFact(db, params.id),
  }),
  route({
    endpoint: "PATCH /facts/:id",
    summary: "Reword a fact",
    audience: "operators",
    params: idParams,
    body: z.strictObject({ statement: z.string() }),
    reply: reviewedFactSchema,
    run: ({ db, params, body }) => editFact(db, params.id, body.statement),
  }),
  ...RULINGS.map(({ verb, summary, rule }) =>
    route({
      endpoint: `POST /facts/${verb}`,
      summary,
      audience: "operators",
      body: z.strictObject({ ids: z.array(z.guid()).min(1) }),
      reply: z.object({ facts: z.array(reviewedFactSchema) }),
      run: async ({ db, body }) => ({ facts: await rule(db, body.ids) }),
    })
  ),
];
