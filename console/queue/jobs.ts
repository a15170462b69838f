import { useQuery } from "@tanstack/react-query";
import { dataOf } from "../../shared/platform/database.ts";
import { inWords } from "../parts/wording.ts";
import { db } from "../project/client.ts";

/** The kinds of job that have any. */
export const useQueues = () =>
  useQuery({
    queryKey: ["queues"],
    queryFn: async () =>
      (await dataOf(db.from("queue_depths").select())).map(({ kind, ready, running, delayed, waiting_for }) => ({
        name: inWords(String(kind)),
        ready: Number(ready),
        running: Number(running),
        delayed: Number(delayed),
        waitingFor: waiting_for,
      })).filter(({ ready, running, delayed }) => ready + running + delayed > 0),
    refetchInterval: 10_000,
  });

export async function countDeadLetters(): Promise<number> {
  const { count } = await db.from("dead_letters").select("id", { count: "exact" }).limit(1).throwOnError();
  return count ?? 0;
}
