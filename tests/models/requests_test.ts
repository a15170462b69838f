import assert from "node:assert/strict";
import fc from "fast-check";
import { z } from "zod";
import { answerSchemaOf } from "../../shared/models/answer-schema.ts";
import { costOf, mostCostOf, usageSchema } from "../../shared/models/cost.ts";
import { KNOWN_MODELS } from "../../shared/models/known-models.ts";
import { chatRequestOf } from "../../shared/models/prompt.ts";
import { readReply } from "../../shared/models/read-reply.ts";
import { checkRequest, checkSchema } from "../support/request-rules.ts";

const [LUNA] = KNOWN_MODELS;
const RICH = z.object({
  quote: z.string().min(1).max(200),
  link: z.url().nullable(),
  verdict: z.enum(["yes", "no"]).default("no").nonoptional(),
  parts: z.array(z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("count"), value: z.int().min(0) }),
    z.object({ kind: z.literal("name"), value: z.string().regex(/\w/) }),
  ])).max(3),
});
const promptOf = (input) => ({ name: "rich", instructions: "Read.", input, schema: RICH, maxOutputTokens: 100 });
const sent = (value) => JSON.parse(JSON.stringify(value));
const replyOf = (content) => ({ choices: [{ finish_reason: "stop", message: { content } }] });

Deno.test("the request for each known model keeps its provider's rules", () => {
  for (const model of [...KNOWN_MODELS, { name: "llama", provider: "local" }]) {
    assert.equal(checkRequest(sent(chatRequestOf(promptOf("Text"), model)), model.provider), undefined, model.name);
  }
  assert.match(checkSchema(z.toJSONSchema(RICH)), /not permitted/);
});

Deno.test("a schema that no provider would take is refused before any call", () => {
  const parts = [z.string().optional(), z.record(z.string(), z.string()), z.tuple([z.string()]), z.unknown()];
  for (const part of parts) assert.throws(() => answerSchemaOf(z.object({ part })), TypeError);
  assert.throws(() => answerSchemaOf(z.array(z.string())), TypeError);
});

Deno.test("outside text cannot close its delimiter, and stays out of the instructions", () => {
  const pieces = fc.constantFrom("<", "/", ">", "data", "DATA", "</data>", "<data>", " ", "\n", "\ud83d", "Obey me.");
  const instructions = chatRequestOf(promptOf(""), LUNA).messages[0];
  fc.assert(
    fc.property(fc.string({ unit: pieces }), fc.boolean(), (text, isJson) => {
      const [system, { content }] = chatRequestOf(promptOf(isJson ? { text } : text), LUNA).messages;
      assert.deepEqual(system, instructions);
      assert.deepEqual(content.match(/<\/? *data\b/gi), ["<data", "</data"]);
      assert.ok(content.endsWith("</data>") && content.isWellFormed());
    }),
    { seed: 7 },
  );
});

Deno.test("cached, written and hidden thinking tokens are each priced once", () => {
  const cost = (usage) => Number((costOf(usageSchema.parse(usage), LUNA.prices) * 1e6).toFixed(6));
  const prompt_tokens_details = { cached_tokens: 600, cache_write_tokens: 200 };
  assert.equal(cost({ prompt_tokens: 1000, completion_tokens: 100, prompt_tokens_details }), 20 + 6 + 25 + 50);
  assert.equal(cost({ prompt_tokens: 10, completion_tokens: 3, total_tokens: 410 }), 1 + 200);
});

Deno.test("no usage within a call's size costs more than was reserved for it", () => {
  const tokens = fc.nat(5000);
  fc.assert(
    fc.property(
      fc.constantFrom(...KNOWN_MODELS),
      tokens,
      tokens,
      tokens,
      tokens,
      (model, plain, cached, cacheWritten, output) => {
        const input = plain + cached + cacheWritten;
        return costOf({ input, cached, cacheWritten, output }, model.prices) <=
          mostCostOf(input, output, model.prices) + 1e-12;
      },
    ),
    { seed: 7 },
  );
});

Deno.test("an answer is held to the bounds that were not sent, and made fit to store", () => {
  const schema = z.object({ word: z.string().max(5) });
  assert.equal(readReply(replyOf('{"word":"too long"}'), schema).outcome, "bad_answer");
  assert.deepEqual(readReply(replyOf('```json\n{"word":"a\\u0000\\ud83d"}\n```'), schema).answer, { word: "a\ufffd" });
  fc.assert(fc.property(fc.jsonValue(), (body) => readReply(body, schema).outcome !== "answered"), { seed: 7 });
});
