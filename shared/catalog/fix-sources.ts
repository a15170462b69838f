import { FactloomError } from "../platform/errors.ts";
import type { Source } from "./catalog.ts";

interface Check {
  feedUrl: string;
  verdict: string;
  status?: number;
  movedTo?: string;
}

/**
 * Follows the feeds that have moved, and switches off those that are dead or are not feeds. It removes none.
 * A feed that has moved to another source's address would be polled twice, so it is switched off too.
 */
export function fixSources(sources: Source[], checks: Check[]) {
  if (checks.length > 0 && checks.every(({ status }) => status === undefined)) {
    throw new FactloomError(
      "unreachable",
      "No server answered, so the fault may be this machine's. Nothing was changed.",
    );
  }
  const checkOf = new Map(checks.map((check) => [check.feedUrl, check]));
  const takenUrls = new Set(sources.map(({ feedUrl }) => feedUrl));
  const moved: string[] = [];
  const deactivated: string[] = [];

  const fixed = sources.map((source) => {
    const { verdict, movedTo } = checkOf.get(source.feedUrl) ?? {};
    if (movedTo && !takenUrls.has(movedTo)) {
      takenUrls.add(movedTo);
      moved.push(source.id);
      return { ...source, feedUrl: movedTo };
    }
    if (!source.active || !(movedTo || verdict === "dead" || verdict === "not_a_feed")) return source;
    deactivated.push(source.id);
    return { ...source, active: false };
  });
  return { sources: fixed, moved, deactivated };
}
