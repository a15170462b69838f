import { createClient, FunctionsHttpError } from "@supabase/supabase-js";
import type { Database } from "../../shared/platform/database.types.ts";
import { project } from "./address.ts";

/** Acts as the signed-in user, so the database decides what is allowed. */
export const db = createClient<Database>(project.url, project.publishableKey, { auth: { detectSessionInUrl: false } });

/** Runs an Edge Function to its end, and gives its report. For operators. */
export async function runFunction(name: string, body: object): Promise<unknown> {
  const { data, error } = await db.functions.invoke(`${name}?wait=true`, { body });
  if (!error) return data.report;
  const answer = error instanceof FunctionsHttpError && await error.context.json().catch(() => null);
  throw new Error(answer?.error?.message ?? error.message);
}

/** Starts a function now. If that fails, its schedule starts it within a minute. */
export async function wake(name: "ingest" | "worker"): Promise<void> {
  await db.functions.invoke(name);
}
