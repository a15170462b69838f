import { Command } from "@commander-js/extra-typings";
import { allRows, dataOf } from "../../shared/platform/database.ts";
import { FactloomError } from "../../shared/platform/errors.ts";
import { targetCommand, wholeNumber } from "../options.ts";
import { columns, counted, printResult } from "../output.ts";
import { isoTime } from "../reports.ts";
import { withTarget } from "../target.ts";

const list = targetCommand("list", "show the depth of each queue, and the dead letters")
  .action((options) =>
    withTarget(options, "reads", async ({ db }) => {
      const queues = await dataOf(
        db.from("queue_depths").select("kind, ready, running, delayed, waitingFor:waiting_for"),
      );
      const rows = await allRows((from, to) => db.from("dead_letters").select().order("id").range(from, to));
      const deadLetters = rows.map(({ failed_at, ...letter }) => ({ ...letter, failedAt: isoTime.parse(failed_at) }));

      printResult(options, { queues, deadLetters }, () => [
        ...columns([
          ["kind", "ready", "running", "delayed", "waiting for"],
          ...queues.map(({ kind, ready, running, delayed, waitingFor }) =>
            [kind, ready, running, delayed, waitingFor ?? ""].map(String)
          ),
        ]),
        "",
        counted(deadLetters.length, "dead letter"),
        ...columns(deadLetters.map(({ id, kind, failedAt, error }) => [id, kind, failedAt, error])),
      ]);
    })
  );

const letterId = wholeNumber(1, Number.MAX_SAFE_INTEGER);

const retry = targetCommand("retry", "queue dead letters again, with fresh attempts")
  .argument("[ids...]", "which (default: all)", (text, ids: number[] = []) => [...ids, letterId(text)])
  .action((ids, options) =>
    withTarget(options, "writes", async ({ db }) => {
      const named = new Set(ids);
      const retried = await dataOf(db.rpc("retry_dead_letters", named.size > 0 ? { ids: [...named] } : {}));
      printResult(options, { retried }, () => `Queued ${counted(retried, "job")} again.`);
      if (retried < named.size) {
        throw new FactloomError(
          "not_found",
          `${counted(named.size - retried, "id names", "ids name")} no dead letter.`,
        );
      }
    })
  );

export const queueCommand = new Command("queue").description("see and retry jobs")
  .addCommand(list, { isDefault: true }).addCommand(retry);
