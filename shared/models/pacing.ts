import type { Platform } from "../platform/platform.ts";
import { type RateLimit, takeFromLimit } from "../platform/rate-limit.ts";
import type { ModelSettings } from "./model-settings.ts";
import { ModelWait } from "./waits.ts";

/** Leaves room for the burst, so that hardly any minute goes over the provider's limit. */
const SHARE_OF_LIMIT = 0.97;
/** Enough to make up for the gap between one worker's last call and the next one's first. */
const BURST_SECONDS = 4;
/** To commit the answer. */
const AFTER_CALL_MS = 8000;
const LOOK_UP_EVERY_MS = 1000;

/** The last in line for each limit. Only the first asks, so a large call is not overtaken for ever by small ones. */
const lines = new Map<string, Promise<unknown>>();

/** How long this invocation may still wait before a call, and yet see it to its end. */
export function timeToStart({ budget }: Platform, callMs: number): number {
  return budget.mayContinue() ? budget.wallClockLeftMs() - callMs - AFTER_CALL_MS : -1;
}

/** Sits out a wait if a call can still follow it, and otherwise throws it. */
export async function sitOut(platform: Platform, wait: ModelWait, callMs: number): Promise<void> {
  for (let left = wait.ms; left > 0; left -= LOOK_UP_EVERY_MS) {
    if (left > timeToStart(platform, callMs)) throw wait;
    await new Promise((resolve) => setTimeout(resolve, Math.min(left, LOOK_UP_EVERY_MS)));
  }
}

/** Waits until a key may make a call of so many tokens. Gives the function that settles up with what it really used. */
export async function takeTurn(
  platform: Platform,
  { requestsPerMinute, tokensPerMinute }: ModelSettings,
  { limitName, tokens, callMs }: { limitName: string; tokens: number; callMs: number },
): Promise<(usedTokens: number) => Promise<void>> {
  const taken = Math.min(tokens, tokensPerMinute);
  const requestLimit = limitOf(`${limitName}:requests`, requestsPerMinute, 1);
  const tokenLimit = limitOf(`${limitName}:tokens`, tokensPerMinute, taken);

  async function take(limit: RateLimit, amount: number): Promise<void> {
    if (timeToStart(platform, callMs) < 0) throw new ModelWait("out_of_time");
    const taking = await takeFromLimit(platform, limit, amount);
    if (taking.isAllowed) return;
    await sitOut(platform, new ModelWait("out_of_time", taking.retryAfterMs), callMs);
    return take(limit, amount);
  }

  const turn = Promise.resolve(lines.get(limitName)).then(() => take(requestLimit, 1)).then(() =>
    take(tokenLimit, taken)
  );
  lines.set(limitName, turn.catch(() => {}));
  await turn;

  return async (usedTokens) => {
    if (usedTokens !== taken) await takeFromLimit(platform, tokenLimit, usedTokens - taken);
  };
}

/** The bucket holds a call on top of the burst, or what trickles in while that call waits would overflow. */
function limitOf(name: string, allowedPerMinute: number, amount: number): RateLimit {
  const perMinute = allowedPerMinute * SHARE_OF_LIMIT;
  return { name, perMinute, burst: Math.ceil(perMinute / 60 * BURST_SECONDS) + amount };
}
