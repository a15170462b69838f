import { setTimeout as sleep } from "node:timers/promises";
import { changeSetting } from "../../shared/platform/settings.ts";
import { checkRequest } from "./request-rules.ts";

export const MODEL_KEY = "sk-test-0123456789abcdef";

const failWith = (status, error, headers) => () => Response.json({ error }, { status, headers });
const TOO_FAST = { type: "tokens", code: "rate_limit_exceeded", message: "Rate limit reached." };
const tooFast = (seconds) => failWith(429, TOO_FAST, { "retry-after": `${seconds}` });

/** Each gives a whole response, or what to change in a good one. */
const FAILURES = {
  refusal: () => ({ message: { content: null, refusal: "I cannot help with that." } }),
  filtered: () => ({ message: { content: null }, finish_reason: "content_filter" }),
  truncation: ({ cap }) => ({ message: { content: '{"cut":"of' }, finish_reason: "length", outputTokens: cap }),
  all_reasoning: ({ cap }) => ({ message: { content: "" }, finish_reason: "length", outputTokens: cap }),
  bad_json: () => ({ message: { content: "Certainly! Here is what you asked for." } }),
  wrong_shape: () => ({ message: { content: "[]" } }),
  rate_limit: tooFast(1),
  long_rate_limit: tooFast(600),
  too_large: failWith(429, { ...TOO_FAST, message: "Request too large for tokens per min." }),
  spent_quota: failWith(429, { type: "insufficient_quota", code: "insufficient_quota", message: "Check your plan." }),
  spend_limit: failWith(429, { type: "billing", code: "project_spend_limit_exceeded", message: "Limit reached." }),
  no_credit: failWith(400, { type: "invalid_request_error", message: "Your credit balance is too low." }),
  unknown_model: failWith(404, { code: "model_not_found", message: "The model does not exist." }),
  bad_key: ({ key }) => failWith(401, { code: "invalid_api_key", message: `Incorrect API key provided: ${key}.` })(),
  bad_key_in_array: () => Response.json([{ error: { code: 400, message: "API key not valid." } }], { status: 400 }),
  too_long: failWith(400, { code: "context_length_exceeded", param: "messages", message: "The prompt is too long." }),
  outage: () => new Response("<h1>Bad gateway</h1>", { status: 502 }),
  not_a_model: () => new Response("<h1>Welcome</h1>", { headers: { "content-type": "text/html" } }),
  redirect: () => new Response(null, { status: 307, headers: { location: "/elsewhere" } }),
  stall: () => new Response(new ReadableStream({ start: (body) => body.enqueue(new TextEncoder().encode("{")) })),
};

const textOf = ({ content }) => typeof content === "string" ? content : content.map(({ text }) => text).join("");
const tokensIn = (text) => Math.ceil(text.length / 4);

/**
 * A Chat Completions endpoint on loopback, at `url(provider)`, that refuses what that provider would.
 *
 * `replies[schemaName]` gives the answer to `{ input, instructions, body }`. Under `tokensPerMinute` a call holds its
 * prompt and its whole output cap until it is answered, and then counts for 60 s at what it used.
 */
export function serveModel(options = {}) {
  const stopped = new AbortController();
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, signal: stopped.signal, onListen() {} }, answer);
  let script, underWay = 0;

  const model = {
    url: (provider = "openai") => `http://127.0.0.1:${server.addr.port}/${provider}/v1`,
    /** Fails the next calls, or those of them that `when` picks. */
    play: (failure, times = 1, when = () => true) =>
      void script.push({ fail: FAILURES[failure] ?? failure, times, when }),
    reset() {
      script = [];
      Object.assign(
        model,
        { replies: {}, requests: [], mostAtOnce: 0, latencyMs: 0, tokensPerMinute: Infinity },
        options,
      );
    },
    async [Symbol.asyncDispose]() {
      stopped.abort();
      await server.finished;
    },
  };
  model.reset();
  return model;

  async function answer(request) {
    const [, provider] = /^\/(\w+)\/v1\/chat\/completions$/.exec(new URL(request.url).pathname) ?? [];
    if (!provider || request.method !== "POST") return failWith(404, { message: "No such path." })();
    const body = await request.json();
    const call = { provider, body, headers: new Headers(request.headers), at: Date.now(), tokens: 0 };
    call.key = call.headers.get("authorization")?.replace("Bearer ", "");
    model.requests.push(call);

    model.mostAtOnce = Math.max(model.mostAtOnce, ++underWay);
    const response = await respond(call).finally(() => underWay--);
    call.status = response.status;
    return response;
  }

  async function respond(call) {
    const { body, provider } = call;
    const refusal = checkRequest(body, provider);
    if (refusal) return failWith(400, refusal)();

    const [instructions, data] = body.messages.map(textOf);
    const { name, schema } = body.response_format.json_schema;
    const cap = body.max_completion_tokens ?? body.max_tokens;
    Object.assign(call, { name, cap, instructions, input: /^<data>\n([^]*)\n<\/data>$/.exec(data)[1] });
    const inputTokens = tokensIn(instructions + data + JSON.stringify(schema));
    const recent = model.requests.filter(({ at, key }) => key === call.key && at > call.at - 60_000);
    if (recent.reduce((sum, { tokens }) => sum + tokens, inputTokens + cap) > model.tokensPerMinute) {
      return tooFast(1)();
    }

    const played = script.find(({ times, when }) => times > 0 && when(call));
    if (played) played.times--;
    const failure = played?.fail(call);
    if (failure instanceof Response) return failure;
    if (!failure?.message && !model.replies[name]) {
      return failWith(400, { message: `No reply is scripted for ${name}.` })();
    }

    call.tokens = inputTokens + cap;
    if (model.latencyMs > 0) await sleep(model.latencyMs);
    const message = failure?.message ?? { content: JSON.stringify(await model.replies[name](call)) };
    const wanted = failure?.outputTokens ?? tokensIn(message.content ?? "");
    const outputTokens = Math.min(wanted, cap);
    if (wanted > cap) message.content = message.content.slice(0, cap * 4);
    call.tokens = inputTokens + outputTokens;

    const finish_reason = failure?.finish_reason ?? (wanted > cap ? "length" : "stop");
    return Response.json({
      object: "chat.completion",
      model: body.model,
      choices: [{ index: 0, finish_reason, message: { role: "assistant", refusal: null, ...message } }],
      usage: { prompt_tokens: inputTokens, completion_tokens: outputTokens, total_tokens: call.tokens },
      ...failure?.reply,
    });
  }
}

/** Gives a project the server's address, a key, a daily cap, and limits that make no test wait. */
export async function turnModelsOn({ stack, db }, model, settings = {}) {
  Object.assign(stack.outside.secrets, { OPENAI_API_KEY: MODEL_KEY, OPENAI_BASE_URL: model.url() });
  const all = { model_tokens_per_minute: 1e8, model_requests_per_minute: 1e6, model_daily_cap_usd: 100, ...settings };
  for (const [key, value] of Object.entries(all)) await changeSetting(db, key, `${value}`);
}

/** One server for the tests of a file. Each test starts with models off, and with nothing scripted. */
export function useModel(project) {
  const model = serveModel();
  model.turnOn = (settings) => turnModelsOn(project, model, settings);
  Deno.test.beforeEach(() => {
    model.reset();
    project.stack.outside.secrets = {};
  });
  Deno.test.afterAll(() => model[Symbol.asyncDispose]());
  return model;
}
