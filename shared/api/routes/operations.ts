import { z } from "zod";
import { getSpend, spendSchema } from "../../models/spend.ts";
import { dataOf } from "../../platform/database.ts";
import { allowedValues, changeSetting, listSettings, type Setting } from "../../platform/settings.ts";
import { requireOperator } from "../require-operator.ts";
import { route } from "../route.ts";
import { label, pageOf } from "../shapes.ts";

const DEAD_LETTERS_IN_A_PAGE = 100;

const settingSchema = z.object({ key: z.string(), value: z.string(), description: z.string(), takes: z.string() });
const depth = z.int().nullable();
const queueSchema = z.object({ kind: z.string().nullable(), ready: depth, running: depth, delayed: depth });
const deadLetterSchema = z.object({ id: z.int(), kind: z.string(), error: z.string(), failedAt: z.string() });
const operatorSchema = z.object({ email: z.string(), role: z.string() });

function describeSetting(setting: Setting): z.infer<typeof settingSchema> {
  const { key, value, description } = setting;
  return { key, value, description, takes: allowedValues(setting) };
}

export const OPERATION_ROUTES = [
  route({
    endpoint: "GET /settings",
    summary: "Every setting",
    audience: "operators",
    reply: z.object({ settings: z.array(settingSchema) }),
    admit: requireOperator,
    run: async ({ db }) => ({ settings: (await listSettings(db)).map(describeSetting) }),
  }),
  route({
    endpoint: "PUT /settings/:key",
    summary: "Change a setting",
    audience: "operators",
    params: z.object({ key: label }),
    body: z.strictObject({ value: z.union([z.string().max(1000), z.number()]) }),
    reply: settingSchema,
    admit: requireOperator,
    run: async ({ db, params, body }) => describeSetting(await changeSetting(db, params.key, String(body.value))),
  }),
  route({
    endpoint: "GET /queues",
    summary: "How many jobs of each kind are ready, running and delayed",
    audience: "operators",
    reply: z.object({ queues: z.array(queueSchema) }),
    run: async ({ db }) => ({ queues: await dataOf(db.from("queue_depths").select("kind, ready, running, delayed")) }),
  }),
  route({
    endpoint: "GET /dead-letters",
    summary: "The jobs that used up their attempts, the oldest first",
    audience: "operators",
    query: z.object({ cursor: z.string().regex(/^\d{1,15}$/).optional() }),
    reply: pageOf({ deadLetters: z.array(deadLetterSchema) }),
    admit: requireOperator,
    async run({ db, query }) {
      const deadLetters = await dataOf(
        db.from("dead_letters").select("id, kind, error, failedAt:failed_at").gt("id", query.cursor ?? 0).order("id")
          .limit(DEAD_LETTERS_IN_A_PAGE),
      );
      return { deadLetters, cursor: deadLetters[DEAD_LETTERS_IN_A_PAGE - 1]?.id.toString() ?? null };
    },
  }),
  route({
    endpoint: "POST /dead-letters/retry",
    summary: "Queue the given dead letters again, or all",
    audience: "operators",
    body: z.strictObject({ ids: z.array(z.int()).optional() }),
    reply: z.object({ retried: z.int() }),
    run: async ({ db, body }) => ({ retried: await dataOf(db.rpc("retry_dead_letters", body)) }),
  }),
  route({
    endpoint: "GET /spend",
    summary: "What models have cost, against the cap",
    audience: "operators",
    query: z.object({ days: z.int().min(1).max(365).optional() }),
    reply: spendSchema,
    admit: requireOperator,
    run: ({ db, query }) => getSpend(db, query.days),
  }),
  route({
    endpoint: "GET /operators",
    summary: "Every operator",
    audience: "operators",
    reply: z.object({ operators: z.array(operatorSchema) }),
    run: async ({ db }) => ({ operators: await dataOf(db.rpc("list_operators")) }),
  }),
  route({
    endpoint: "POST /operators",
    summary: "Give a user an operator role or, with null, take it away",
    audience: "operators",
    body: z.strictObject({ email: label, role: label.nullable() }),
    run: ({ db, body }) => dataOf(db.rpc("set_operator", { email: body.email, role: body.role ?? undefined })),
  }),
];
