import { z } from "zod";
import { dataOf } from "../platform/database.ts";
import type { Platform } from "../platform/platform.ts";
import { costOf, mostCostOf } from "./cost.ts";
import { isProviderFailure, pausesFor } from "./failures.ts";
import type { ModelSettings } from "./model-settings.ts";
import { takeTurn } from "./pacing.ts";
import { chatRequestOf, outputCapOf, type Prompt } from "./prompt.ts";
import type { Ending } from "./read-reply.ts";
import type { Route } from "./route.ts";
import { sendRequest } from "./send-request.ts";
import { ModelWait, WAIT_REASONS } from "./waits.ts";

/** Under the 100,000 tokens at which some prices rise, in any ordinary text. */
const MAX_REQUEST_BYTES = 300_000;
/** Errs towards too many tokens, since the surplus is given back. */
const BYTES_PER_TOKEN = 3;

const reservationSchema = z.union([
  z.object({ id: z.number(), keyId: z.string() }),
  z.object({ waitFor: z.enum(WAIT_REASONS), ms: z.number() }),
]);

let callsMade = 0;

/** Where a call goes, and whose money it spends. */
export interface Errand {
  settings: ModelSettings;
  route: Route;
  /** As logged. One that starts with `seed_` spends seeding's share. */
  purpose: string;
  workspaceId?: string | null;
  seedJobId?: number | null;
}

export type Call<Answer> = Ending<Answer> & { costUsd: number; durationMs: number };

/** One call: reserved against the cap, paced, made and logged. Throws a ModelWait if it cannot be made now. */
export async function callModel<Answer>(
  platform: Platform,
  errand: Errand,
  prompt: Prompt<Answer>,
  timeoutMs = errand.settings.timeoutMs,
): Promise<Call<Answer>> {
  const { db, budget } = platform;
  const { settings, route: { model, url, keys } } = errand;
  const request = budget.spend(() => chatRequestOf(prompt, model));
  const bytes = new TextEncoder().encode(JSON.stringify(request)).length;
  if (bytes > MAX_REQUEST_BYTES) {
    return { outcome: "bad_request", detail: `It is over ${MAX_REQUEST_BYTES} bytes.`, costUsd: 0, durationMs: 0 };
  }

  const outputCap = outputCapOf(prompt, model);
  const mostUsd = mostCostOf(bytes, outputCap, model.prices);
  const { id: call_id, keyId } = await reserve(platform, errand, mostUsd);

  const mostTokens = Math.ceil(bytes / BYTES_PER_TOKEN) + outputCap;
  const settleTurn = await takeTurn(platform, settings, {
    limitName: `${keyId}:${model.name}`,
    promptName: prompt.name,
    mostTokens,
    callMs: timeoutMs,
  })
    .catch(async (wait) => {
      await dataOf(db.rpc("finish_model_call", { call_id }));
      throw wait;
    });

  const startedAt = performance.now();
  const ending = await sendRequest(platform, { url, key: keys.get(keyId)!, timeoutMs }, request, prompt.schema);
  const durationMs = Math.round(performance.now() - startedAt);

  // Otherwise a prompt that always takes too long would be paid for without end.
  if (ending.outcome === "timeout" && await hasAnsweredSince(platform, model.name, call_id)) {
    ending.outcome = "too_slow";
  }

  const { outcome, usage, answeredBy, headers } = ending;
  // A provider may answer with another model than was asked for, at that one's price.
  const standIn = settings.models.get(answeredBy ?? "");
  const costUsd = usage ? costOf(usage, (standIn?.provider === model.provider ? standIn : model).prices) : mostUsd;
  await Promise.all([
    // The tokens of a call that was too fast stay taken, since the provider has just shown that it has none to spare.
    // Giving them back brought 257 refusals instead of 21, in 330 calls.
    usage && outcome !== "rate_limited" && settleTurn(usage.input + usage.output),
    dataOf(db.rpc("finish_model_call", {
      call_id,
      ending: {
        outcome,
        answered_by: answeredBy,
        input_tokens: usage?.input,
        cached_tokens: usage?.cached,
        output_tokens: usage?.output,
        cost_usd: costUsd,
        duration_ms: durationMs,
      },
      pause_seconds: isProviderFailure(outcome) ? pausesFor(outcome, headers) : undefined,
    })),
  ]);
  return { ...ending, costUsd, durationMs };
}

async function hasAnsweredSince({ db }: Platform, model: string, callId: number): Promise<boolean> {
  const answered = db.from("ai_cost_log").select("id").gt("id", callId).eq("model", model).eq("outcome", "answered")
    .limit(1);
  return (await dataOf(answered)).length > 0;
}

async function reserve({ db }: Platform, { route, purpose, workspaceId, seedJobId }: Errand, mostUsd: number) {
  const keyIds = [...route.keys.keys()];
  const first = callsMade++ % keyIds.length;
  const reservation = reservationSchema.parse(
    await dataOf(db.rpc("reserve_model_call", {
      purpose,
      model: route.model.name,
      key_ids: [...keyIds.slice(first), ...keyIds.slice(0, first)],
      most_usd: mostUsd,
      workspace_id: workspaceId ?? undefined,
      seed_job_id: seedJobId ?? undefined,
    })),
  );
  if ("waitFor" in reservation) throw new ModelWait(reservation.waitFor, reservation.ms);
  return reservation;
}
