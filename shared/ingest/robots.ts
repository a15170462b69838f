import robotsParser from "robots-parser";
import { FactloomError } from "../platform/errors.ts";
import { type FetchOptions, type GuardedFetch, ROBOT_NAME } from "../platform/guarded-fetch.ts";

const MAX_ROBOTS_BYTES = 1_000_000;

interface Rules {
  isAllowed(url: string, robot: string): boolean | undefined;
  getSitemaps(): string[];
}

// Its declarations describe a default export, which for this CommonJS package is the module itself.
const parseRules = robotsParser as unknown as (url: string, text: string) => Rules;

/** Fetches as a crawler must: by each site's robots.txt, at every redirect. It reads each site's rules once. */
export interface Crawler {
  fetch: GuardedFetch;
  sitemapsOf(url: string): Promise<string[]>;
}

export function createCrawler(fetch: GuardedFetch): Crawler {
  const rulesByOrigin = new Map<string, Promise<Rules>>();

  function rulesOf({ origin }: URL, options?: FetchOptions): Promise<Rules> {
    const rules = rulesByOrigin.get(origin) ?? readRules(`${origin}/robots.txt`, options?.timeoutMs);
    rulesByOrigin.set(origin, rules);
    return rules;
  }

  // By RFC 9309 a missing file allows everything, and a failing server nothing.
  async function readRules(url: string, timeoutMs?: number): Promise<Rules> {
    const { status, body } = await fetch(url, { maxBytes: MAX_ROBOTS_BYTES, ...timeoutMs && { timeoutMs } });
    if (status >= 500 || status === 429) throw new FactloomError("http_status", `Its robots.txt answered ${status}.`);
    return parseRules(url, new TextDecoder().decode(body));
  }

  return {
    fetch: (url, options) =>
      fetch(url, {
        ...options,
        async beforeVisit(hop) {
          if ((await rulesOf(hop, options)).isAllowed(hop.href, ROBOT_NAME) === false) {
            throw new FactloomError("robots", "The site's robots.txt does not allow it.");
          }
        },
      }),
    sitemapsOf: async (url) => (await rulesOf(new URL(url))).getSitemaps(),
  };
}
