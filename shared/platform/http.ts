import { verifyAuth } from "@supabase/server/core";
import { z } from "zod";
import { describeIssues, FactloomError, messageOf } from "./errors.ts";
import type { Platform } from "./platform.ts";
import { readCapped } from "./read-capped.ts";

/** Room for a catalog of about 30,000 sources. */
const MAX_REQUEST_BYTES = 10_000_000;

const STATUS_BY_CODE: Record<string, number> = {
  bad_request: 400,
  bad_catalog: 400,
  unauthorized: 401,
  not_found: 404,
  method_not_allowed: 405,
  too_large: 413,
  ingestion_paused: 507,
};

export async function hasSecretKey(request: Request, { secretKeys }: Platform): Promise<boolean> {
  // The URL is required, though checking a key makes no use of it.
  const { error } = await verifyAuth(request, { auth: "secret:*", env: { url: request.url, secretKeys } });
  return !error;
}

export async function readJsonBody<Body>(request: Request, schema: z.ZodType<Body>): Promise<Body> {
  const bytes = await readCapped(request.body, MAX_REQUEST_BYTES);
  try {
    return schema.parse(JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes) || "{}"));
  } catch (error) {
    const problem = error instanceof z.ZodError ? describeIssues(error).join("; ") : "The body is not JSON in UTF-8.";
    throw new FactloomError("bad_request", problem);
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
