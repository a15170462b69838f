import type { z } from "zod";
import type { Platform } from "../platform/platform.ts";
import { readCapped } from "../platform/read-capped.ts";
import { NO_USAGE } from "./cost.ts";
import { classifyRefusal } from "./failures.ts";
import type { ChatRequest } from "./prompt.ts";
import { type Ending, readReply } from "./read-reply.ts";

const MAX_REPLY_BYTES = 2_000_000;
const MAX_DETAIL_LENGTH = 300;
/** Measured on the hosted version of Deno. */
const SDK_IMPORT_CPU_MS = 90;
const SDK_CALL_CPU_MS = 2;

let sdk: Promise<typeof import("openai")> | undefined;

export interface Destination {
  url: string;
  key: string;
  timeoutMs: number;
}

/** Makes one call and says how it ended. It never retries, since only the queue knows how long a job can wait. */
export async function sendRequest<Answer>(
  platform: Platform,
  { url, key, timeoutMs }: Destination,
  request: ChatRequest,
  schema: z.ZodType<Answer>,
): Promise<Ending<Answer>> {
  const { budget } = platform;
  budget.charge(SDK_CALL_CPU_MS + (sdk ? 0 : SDK_IMPORT_CPU_MS));
  const { OpenAI, APIError, APIConnectionTimeoutError } = await (sdk ??= import("openai"));

  let wasAccepted = false;
  const client = new OpenAI({
    baseURL: url,
    apiKey: key,
    maxRetries: 0,
    timeout: timeoutMs,
    logLevel: "off",
    // The body is read here so that the timeout covers it. The headers are ours alone, since the SDK adds some from
    // OPENAI_* variables, which no other provider should see.
    async fetch(address, init) {
      const headers = {
        authorization: `Bearer ${key}`,
        "content-type": "application/json",
        accept: "application/json",
      };
      const response = await platform.fetchService(String(address), { ...init, headers });
      wasAccepted = response.ok;
      const body = (await readCapped(response.body, MAX_REPLY_BYTES)).toString();
      budget.chargeFetch(body.length);
      // Gemini wraps an error in an array, where the SDK would not find it.
      return new Response(body.trim().replace(/^\[([^]*)\]$/, "$1") || null, response);
    },
  });

  try {
    const body = await client.chat.completions.create(request);
    return budget.spend(() => readReply(body, schema));
  } catch (error) {
    if (error instanceof APIError && error.status) {
      const detail = `It said: ${error.message.replaceAll(key, "…").replace(/\S*\*{3}\S*/g, "…")}`;
      return {
        outcome: classifyRefusal({ ...error, status: error.status, message: error.message }),
        usage: NO_USAGE,
        headers: error.headers,
        detail: detail.slice(0, MAX_DETAIL_LENGTH).toWellFormed().replaceAll("\0", ""),
      };
    }
    // A worker that is being shut down ends its own calls.
    if (!budget.mayContinue()) return { outcome: "lost" };
    if (error instanceof APIConnectionTimeoutError) return { outcome: "timeout" };
    return { outcome: "outage", usage: wasAccepted ? undefined : NO_USAGE };
  }
}
