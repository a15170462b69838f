import { z } from "zod";
import { type SyncReport, syncReportSchema, type SyncRequest } from "../shared/catalog/sync-request.ts";
import { FactloomError } from "../shared/platform/errors.ts";
import { firstFew, note } from "./output.ts";
import type { Target } from "./target.ts";

type Caller = Pick<Target, "url" | "secretKey" | "fetch">;

const failureSchema = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

/** Calls an Edge Function and waits for its report. */
export async function callFunction<Report>(
  { url, secretKey, fetch }: Caller,
  name: string,
  reportSchema: z.ZodType<Report>,
  body: unknown = {},
): Promise<{ report: Report; madeProgress: boolean }> {
  const response = await fetch(`${url}/functions/v1/${name}?wait=true`, {
    method: "POST",
    headers: { apikey: secretKey, "content-type": "application/json" },
    body: JSON.stringify(body),
  }).catch(() => {
    throw new FactloomError("unreachable", `${url} could not be reached.`);
  });
  const answer: unknown = await response.json().catch(() => null);
  if (response.ok) return z.object({ report: reportSchema, madeProgress: z.boolean() }).parse(answer);

  const { code, message } = failureSchema.safeParse(answer).data?.error ??
    { code: "function_failed", message: `The ${name} function answered ${response.status}.` };
  throw new FactloomError(code, message);
}

/** It says what was in conflict, so that no command passes over that. */
export async function callSync(caller: Caller, request: SyncRequest): Promise<SyncReport> {
  const { report } = await callFunction(caller, "sync", syncReportSchema, request);
  firstFew(report.conflicts.map((id) => `Not loaded, since a custom source has its id or feed URL: ${id}`)).forEach(
    note,
  );
  return report;
}
