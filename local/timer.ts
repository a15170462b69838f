import { Cron } from "croner";
import { messageOf } from "../shared/platform/errors.ts";
import type { LocalDatabase } from "./database.ts";

interface QueuedRequest {
  id: number;
  url: string;
  headers: Record<string, string>;
  body: unknown;
  timeout_milliseconds: number;
}

/** Does what pg_cron would do in the given minute, unless the real one is there to do it. */
export async function runDueSchedules(database: LocalDatabase, minute: Date): Promise<void> {
  const jobs = await database.query<{ jobid: number; schedule: string; command: string }>(
    `select jobid, schedule, command from cron.job
     where active and not exists (select from pg_extension where extname = 'pg_cron')
     order by jobid`,
  );
  for (const { jobid, schedule, command } of jobs) {
    const startTime = new Date().toISOString();
    let failure: string | null = null;
    try {
      if (!new Cron(schedule, { utcOffset: 0 }).match(minute)) continue;
      await database.runScript(command);
    } catch (error) {
      failure = messageOf(error);
    }
    await database.query(
      `insert into cron.job_run_details (jobid, command, status, return_message, start_time, end_time)
       values ($1, $2, $3, $4, $5, now())`,
      [jobid, command, failure === null ? "succeeded" : "failed", failure, startTime],
    );
  }
}

/** Does what pg_net's worker would do: sends each queued request once, and keeps its answer. Gives the number sent. */
export async function sendQueuedRequests(database: LocalDatabase, send: typeof fetch): Promise<number> {
  const requests = await database.query<QueuedRequest>("delete from net.http_request_queue where true returning *");
  await Promise.all(requests.map(async ({ id, url, headers, body, timeout_milliseconds }) => {
    const signal = AbortSignal.timeout(timeout_milliseconds);
    const answer = await send(url, { method: "POST", headers, body: JSON.stringify(body), signal })
      .then(async (response) => [response.status, await response.text(), null])
      .catch((error) => [null, null, messageOf(error)]);
    await database.query(
      `with expired as (delete from net._http_response where created < now() - interval '6 hours')
       insert into net._http_response (id, status_code, content, error_msg) values ($1, $2, $3, $4)`,
      [id, ...answer],
    );
  }));
  return requests.length;
}

/** Keeps the schedules going. Gives the function that stops them. */
export function startTimer(database: LocalDatabase, send: typeof fetch): () => Promise<void> {
  const running = new Set<Promise<unknown>>();
  const every = (pattern: string, task: () => Promise<unknown>) =>
    new Cron(pattern, { protect: true }, async () => {
      const run = task().catch((error) => console.error(`A schedule failed: ${messageOf(error)}`));
      running.add(run);
      await run;
      running.delete(run);
    });

  const timers = [
    every("0 * * * * *", () => runDueSchedules(database, new Date(Math.round(Date.now() / 60_000) * 60_000))),
    every("30 * * * * *", () => database.tidy()),
    every("* * * * * *", () => sendQueuedRequests(database, send)),
  ];
  return async () => {
    for (const timer of timers) timer.stop();
    await Promise.all(running);
  };
}
