import { z } from "zod";
import { dataOf } from "../../platform/database.ts";
import type { RunOutcome } from "../../platform/edge-function.ts";
import type { Platform } from "../../platform/platform.ts";
import { addCounts, type Counts, type Step, takeTurns } from "../../platform/steps.ts";
import { searchSite } from "./search-site.ts";

/** Their front pages fit in a worker's memory together. */
const SITES_AT_ONCE = 20;

const claimedSchema = z.array(z.object({ site: z.string(), leaseToken: z.string() }));

const searchSites: Step = async (platform) => {
  const { db } = platform;
  const sites = claimedSchema.parse(await dataOf(db.rpc("claim_icon_searches", { max_count: SITES_AT_ONCE })));
  if (sites.length === 0) return null;

  const searches = await Promise.all(
    sites.map(async (lease) => ({ ...lease, ...await searchSite(platform, lease.site) })),
  );
  await dataOf(db.rpc("record_icon_searches", { searches }));
  return searches.reduce<Counts>((counts, { status }) => addCounts(counts, { [status]: 1 }), {});
};

/** Looks for icons until none is wanted on a free host, or the budget is spent. It counts sites. */
export function findIcons(platform: Platform): Promise<RunOutcome> {
  return takeTurns(platform, [searchSites]);
}
