import { z } from "zod";
import { dataOf } from "../../platform/database.ts";
import { FactloomError } from "../../platform/errors.ts";
import { route } from "../route.ts";

export const HEALTH_ROUTES = [
  route({
    endpoint: "GET /health",
    summary: "200 while work is being done, and 503 when ingestion or the queue has stalled",
    audience: "anyone",
    reply: z.object({ status: z.literal("ok") }),
    isNeverCached: true,
    // As the service role, since a monitor has no key. All that it learns is which part has stopped.
    async run({ platform }) {
      const stalls = await dataOf(platform.db.rpc("find_stalls"));
      if (stalls.length > 0) throw new FactloomError("unavailable", stalls.join(", "));
      return { status: "ok" as const };
    },
  }),
];
