import type { Platform } from "../platform/platform.ts";
import { type RateLimit, takeFromLimit } from "../platform/rate-limit.ts";
import type { ModelSettings } from "./model-settings.ts";
import { sitOut, timeToStart } from "./timing.ts";
import { ModelWait } from "./waits.ts";

/** A provider counts a call under way at its whole cap on output, which takes up the rest. */
const SHARE_OF_LIMIT = 0.95;
/** Makes up for the gap while a worker waits for its last answers and the next one starts: 3 to 9 s, with 2 s calls. */
const BURST_SECONDS = 6;
const WEIGHT_OF_LAST_CALL = 0.3;

/**
 * The calls that wait for each limit. Only the first asks, so a large call is not overtaken for ever by small ones.
 * A bucket cannot go into debt, so what a call used beyond its estimate is taken along with the next.
 */
const lines = new Map<string, { last: Promise<unknown>; owedTokens: number }>();
/** How much of their most the recent calls of each prompt used. Much of what is given back at once would overflow. */
const sharesUsed = new Map<string, number>();
let lastWaitMs = 0;

/** How long the latest call waited for its turn, and so about how long the next will. */
export const expectedWaitMs = () => lastWaitMs;

export interface Turn {
  limitName: string;
  promptName: string;
  mostTokens: number;
  callMs: number;
}

/** Waits until a key may make a call. Gives the function that settles up with the tokens that it really used. */
export async function takeTurn(
  platform: Platform,
  { requestsPerMinute, tokensPerMinute }: ModelSettings,
  { limitName, promptName, mostTokens, callMs }: Turn,
): Promise<(usedTokens: number) => Promise<void>> {
  const line = lines.get(limitName) ?? { last: Promise.resolve(), owedTokens: 0 };
  lines.set(limitName, line);
  const tokenLimit = limitOf(`${limitName}:tokens`, tokensPerMinute, Math.min(mostTokens, tokensPerMinute));

  async function take(limit: RateLimit, wanted: () => number): Promise<number> {
    while (timeToStart(platform, callMs) >= 0) {
      const amount = Math.min(limit.burst, wanted());
      const taking = await takeFromLimit(platform, limit, amount);
      if (taking.isAllowed) return amount;
      await sitOut(platform, new ModelWait("out_of_time", taking.retryAfterMs), callMs);
    }
    throw new ModelWait("out_of_time");
  }

  const joinedAt = performance.now();
  const turn = line.last.then(async () => {
    await take(limitOf(`${limitName}:requests`, requestsPerMinute, 1), () => 1);
    const owed = line.owedTokens;
    const tokens = await take(tokenLimit, () => owed + Math.ceil(mostTokens * (sharesUsed.get(promptName) ?? 1)));
    line.owedTokens -= owed;
    return tokens - owed;
  });
  line.last = turn.catch(() => {});
  const taken = await turn;
  lastWaitMs = performance.now() - joinedAt;

  return async (usedTokens) => {
    if (usedTokens > 0) {
      const share = usedTokens / mostTokens;
      sharesUsed.set(promptName, share + (1 - WEIGHT_OF_LAST_CALL) * ((sharesUsed.get(promptName) ?? share) - share));
    }
    const owed = usedTokens - taken;
    if (owed < 0) await takeFromLimit(platform, tokenLimit, owed);
    else line.owedTokens += owed;
  };
}

/** The bucket holds a call on top of the burst, or what trickles in while that call waits would overflow. */
function limitOf(name: string, allowedPerMinute: number, amount: number): RateLimit {
  const perMinute = allowedPerMinute * SHARE_OF_LIMIT;
  return { name, perMinute, burst: Math.ceil(perMinute / 60 * BURST_SECONDS) + amount };
}
