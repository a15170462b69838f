import { describeChecks, failIfUnhealthy } from "../doctor/check.ts";
import { examine } from "../doctor/examine.ts";
import { targetCommand } from "../options.ts";
import { printResult } from "../output.ts";
import { withTarget } from "../target.ts";

export const doctorCommand = targetCommand(
  "doctor",
  "check that a project is set up and running, and say how to mend it",
)
  .action(async (options) => {
    const checks = await withTarget(options, "reads", examine);
    printResult(options, { checks }, () => describeChecks(checks));
    failIfUnhealthy(checks);
  });
