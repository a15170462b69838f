import { verifyAuth } from "@supabase/server/core";
import type { z } from "zod";
import { describeIssues, FactloomError, messageOf } from "./errors.ts";
import { refuseExcessiveJson } from "./json-limits.ts";
import type { Platform } from "./platform.ts";
import { readCapped } from "./read-capped.ts";

/** Room for a catalog of about 30,000 sources. */
export const MAX_REQUEST_BYTES = 10_000_000;
const MAX_REQUEST_VALUES = 500_000;
const PROBLEMS_TOLD = 10;

const STATUS_BY_CODE: Record<string, number> = {
  bad_request: 400,
  bad_catalog: 400,
  bad_file: 400,
  bad_mapping: 400,
  bad_setting: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  unknown_setting: 404,
  method_not_allowed: 405,
  needs_force: 409,
  too_large: 413,
  rate_limited: 429,
  unavailable: 503,
  ingestion_paused: 507,
};

export async function hasSecretKey(request: Request, { secretKeys }: Platform): Promise<boolean> {
  // The URL is required, though checking a key makes no use of it.
  const { error } = await verifyAuth(request, { auth: "secret:*", env: { url: request.url, secretKeys } });
  return !error;
}

export function parseInput<Input>(given: unknown, schema: z.ZodType<Input>): Input {
  const { data, error } = schema.safeParse(given);
  if (!error) return data;
  const problems = describeIssues(error).slice(0, PROBLEMS_TOLD).map((problem) => problem.slice(0, 300));
  throw new FactloomError("bad_request", problems.join("; "));
}

export async function readJsonBody<Body>(
  request: Request,
  schema: z.ZodType<Body>,
  { maxBytes = MAX_REQUEST_BYTES, maxValues = MAX_REQUEST_VALUES } = {},
): Promise<Body> {
  const json = parseJson(await readCapped(request.body, maxBytes));
  refuseExcessiveJson(json, maxValues);
  return parseInput(json, schema);
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes) || "{}");
  } catch {
    throw new FactloomError("bad_request", "The body is not JSON in UTF-8.");
  }
}

/** The one shape in which every function fails. Only a trusted caller learns the cause of a fault of ours. */
export function errorResponse(error: unknown, { isTrusted = true } = {}): Response {
  const code = error instanceof FactloomError ? error.code : "internal";
  const status = STATUS_BY_CODE[code] ?? 500;
  if (status !== 500 || isTrusted) return Response.json({ error: { code, message: messageOf(error) } }, { status });
  console.error(messageOf(error));
  return Response.json({ error: { code: "internal", message: "It failed on our side. Try again." } }, { status });
}
