import { readSynthesisPassRate } from "../../shared/stories/synthesis/pass-rate.ts";
import { targetCommand, wholeNumber } from "../options.ts";
import { columns, printResult } from "../output.ts";
import { withTarget } from "../target.ts";

export const synthesesCommand = targetCommand(
  "syntheses",
  "show how many of a model's summaries pass the grounding check",
)
  .option("--days <n>", "how many days", wholeNumber(1, 1000), 7)
  .action(({ days, ...options }) =>
    withTarget(options, "reads", async ({ db }) => {
      printResult(options, await readSynthesisPassRate(db, days), (rows) =>
        rows.length === 0
          ? "No model has written a summary yet. To see whether models are on: factloom spend"
          : columns([
            ["day", "written", "passed", "why the rest failed"],
            ...rows.map(({ day, attempts, passRate, failures }) => [
              day,
              attempts,
              `${Math.round(100 * passRate)}%`,
              Object.entries(failures).sort(([, a], [, b]) =>
                b - a
              ).map(([reason, count]) => `${reason} ${count}`).join(", "),
            ]),
          ]));
    })
  );
