import { corsHeaders } from "@supabase/supabase-js/cors";
import type { z } from "zod";
import { dataOf } from "./database.ts";
import type { Json } from "./database.types.ts";
import { FactloomError, messageOf } from "./errors.ts";
import { errorResponse, hasSecretKey, readJsonBody } from "./http.ts";
import type { HandlerFactory, Platform } from "./platform.ts";

export interface RunOutcome {
  report: Json;
  /** A run that achieved nothing wakes nobody, or a worker that is out of budget would call itself in a loop. */
  madeProgress: boolean;
}

export interface FunctionDefinition<Input> {
  name: string;
  input?: z.ZodType<Input>;
  run(platform: Platform, input: Input): Promise<RunOutcome>;
  /** Whether this call is answered with its report even without `?wait=true`. */
  isAwaited?(input: Input): boolean;
  /** The functions that may have work once this one has run. */
  wakes?: string[];
  /** What only a running function can tell `doctor`. */
  inspect?(platform: Platform): Promise<Json>;
}

/**
 * A function that only the secret key or an operator may call, and that records each of its runs.
 *
 * It answers 202 and works on, because one slow answer would hold up all of pg_net's calls. With `?wait=true` it
 * answers with its report instead, and leaves any further call to the caller. With `?probe=true` it only shows that
 * it can be reached and can reach the database.
 */
export function defineFunction<Input = undefined>(definition: FunctionDefinition<Input>): HandlerFactory {
  async function answer(platform: Platform, request: Request): Promise<Response> {
    try {
      await refuseStrangers(request, platform);
      const query = new URL(request.url).searchParams;
      if (query.get("probe") === "true") {
        await dataOf(platform.db.from("settings").select("key").limit(1));
        return Response.json(await definition.inspect?.(platform) ?? {});
      }

      const input = definition.input ? await readJsonBody(request, definition.input) : undefined as Input;
      const runId = await dataOf(platform.db.rpc("begin_run", { function_name: definition.name }));
      const run = () => definition.run(platform, input);

      if (query.get("wait") === "true" || definition.isAwaited?.(input)) {
        return Response.json({ runId, ...await recordRun(platform, runId, run, []) });
      }
      platform.waitUntil(
        recordRun(platform, runId, run, definition.wakes ?? [])
          .catch((error) => console.error(`${definition.name} run ${runId} failed: ${messageOf(error)}`)),
      );
      return Response.json({ runId }, { status: 202 });
    } catch (error) {
      return errorResponse(error);
    }
  }

  // The console calls from an origin of its own.
  return (platform) => async (request) => {
    const response = request.method === "OPTIONS"
      ? new Response(null, { status: 204 })
      : await answer(platform, request);
    for (const [name, value] of Object.entries(corsHeaders)) response.headers.set(name, value);
    return response;
  };
}

async function refuseStrangers(request: Request, platform: Platform): Promise<void> {
  const isAllowed = await hasSecretKey(request, platform) ||
    request.headers.has("authorization") && (await platform.dbAsCaller(request).rpc("my_operator_role")).data;
  if (!isAllowed) {
    throw new FactloomError("unauthorized", "Send the secret key in the apikey header, or sign in as an operator.");
  }
  if (request.method !== "POST") throw new FactloomError("method_not_allowed", "Use POST.");
}

async function recordRun(
  { db, budget }: Platform,
  runId: number,
  run: () => Promise<RunOutcome>,
  wakes: string[],
): Promise<RunOutcome> {
  const finish = (ending: { report: Json; wake: string[] } | { error: string }) =>
    dataOf(db.rpc("finish_run", { run_id: runId, cpu_ms: Math.round(budget.usedMs()), ...ending }));

  const outcome = await run().catch(async (error) => {
    await finish({ error: messageOf(error) });
    throw error;
  });
  await finish({ report: outcome.report, wake: outcome.madeProgress ? wakes : [] });
  return outcome;
}
