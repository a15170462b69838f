import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { answerOf } from "../../shared/platform/database.ts";
import { db } from "../project/client.ts";

export const REFRESH_MS = 30_000;

export type Counted = "articles" | "stories" | "facts";

export interface Activity {
  unit: "hour" | "day";
  totals: Record<Counted | "disputedFacts" | "drafts", number>;
  periods: ({ start: string } & Record<Counted, number>)[];
  spend: { start: string; usd: number }[];
}

export const useActivity = (days: number) =>
  useQuery({
    queryKey: ["activity", days],
    queryFn: () => answerOf<Activity>(db.rpc("get_activity", { days })),
    placeholderData: keepPreviousData,
    // It reads whole tables, so it is asked for less often than the rest.
    refetchInterval: 4 * REFRESH_MS,
  });

/** An hour is given in the viewer's zone. A day is one of UTC, as the cap's is. */
export function periodLabel(start: string, unit: Activity["unit"]): string {
  return new Date(start).toLocaleString(
    "en-GB",
    unit === "hour"
      ? { weekday: "short", hour: "2-digit", minute: "2-digit" }
      : { day: "numeric", month: "short", timeZone: "UTC" },
  );
}
