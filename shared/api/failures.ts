import { z } from "zod";
import { FactloomError } from "../platform/errors.ts";
import { errorResponse } from "../platform/http.ts";
import { callerOf } from "./caller.ts";

export const failureSchema = z.object({ error: z.object({ code: z.string(), message: z.string() }) })
  .meta({ id: "Failure" });

const causeSchema = z.object({ code: z.string().catch(""), status: z.number() });

export function failureResponse(error: unknown, request: Request): Response {
  const isFromDatabase = error instanceof FactloomError && error.code === "database";
  return errorResponse(isFromDatabase ? asCallersFault(error, request) : error, { isTrusted: false });
}

/** Only the messages that our own functions raise are passed on. Postgres's name tables and quote rows. */
function asCallersFault(error: FactloomError, request: Request): FactloomError {
  const { code, status } = causeSchema.safeParse(error.cause).data ?? { code: "", status: 500 };
  if (code === "42501") {
    const isOurs = !/permission denied|row-level security/.test(error.message);
    const message = isOurs ? error.message : "This caller may not do that.";
    return new FactloomError(callerOf(request).credential ? "forbidden" : "unauthorized", message);
  }
  if (status === 401) return new FactloomError("unauthorized", "The key or token is wrong, or has expired.");
  if (code === "22023") return new FactloomError("bad_request", error.message);
  if (code === "P0002") return new FactloomError("not_found", error.message);
  if (/^2[23]/.test(code)) return new FactloomError("bad_request", "A value is not one that can be used here.");
  if (code === "57014") return new FactloomError("unavailable", "It took too long. Ask for less, or try again.");
  return error;
}
