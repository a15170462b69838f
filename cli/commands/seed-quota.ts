import { dataOf } from "../../shared/platform/database.ts";
import { FactloomError } from "../../shared/platform/errors.ts";
import { targetCommand, wholeNumber } from "../options.ts";
import { columns, counted, printResult } from "../output.ts";
import { withTarget } from "../target.ts";

export const quotaCommand = targetCommand("quota", "show or set how many facts a schedule should keep a root topic at")
  .argument("[topic]", "a root topic, or all")
  .argument("[facts]", "its quota; 0 removes it", wholeNumber(0, 10_000_000))
  .option("--publish", "let its facts go public once validated, without seed publish")
  .option("--now", "top up at once, and not at the next hourly check")
  .action((topic, facts, { publish: publishes, now, ...options }) => {
    if (topic && facts === undefined) {
      throw new FactloomError("bad_option", `Give the number of facts that ${topic} should have.`);
    }
    return withTarget(options, topic || now ? "brings own data" : "reads", async ({ db }) => {
      if (topic) await dataOf(db.rpc("set_seed_quota", { topic, facts: facts!, publishes }));
      const startedJobs = now ? await dataOf(db.rpc("top_up_topics")) : 0;
      const quotas = await dataOf(db.rpc("list_seed_quotas"));
      printResult(options, { quotas, startedJobs }, () => [
        ...quotas.length === 0 ? ["No topic has a quota, so the schedule spends nothing."] : columns([
          ["topic", "facts", "quota", "new facts are"],
          ...quotas.map((
            { topic, facts, quota, publishes },
          ) => [topic, facts, quota, publishes ? "published" : "drafts"]),
        ]),
        ...now ? [`Started ${counted(startedJobs, "job")}. A topic gets one a day, and only while models are on.`] : [],
      ]);
    });
  });
