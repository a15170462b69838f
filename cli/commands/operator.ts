import { Command, Option } from "@commander-js/extra-typings";
import { dataOf } from "../../shared/platform/database.ts";
import { targetCommand } from "../options.ts";
import { columns, printResult } from "../output.ts";
import { withTarget } from "../target.ts";

const add = targetCommand("add", "give a signed-up user an operator role")
  .argument("<email>")
  .addOption(new Option("--role <role>", "what they may do").choices(["super_admin", "editor", "ops"]).default("ops"))
  .action((email, { role, ...options }) =>
    withTarget(options, "writes", async ({ db }) => {
      await dataOf(db.rpc("set_operator", { email, role }));
      printResult(options, { email, role }, () => `${email} is now an operator: ${role}.`);
    })
  );

const remove = targetCommand("remove", "take a user's operator role away")
  .argument("<email>")
  .action((email, options) =>
    withTarget(options, "writes", async ({ db }) => {
      await dataOf(db.rpc("set_operator", { email }));
      printResult(options, { email, role: null }, () => `${email} is not an operator.`);
    })
  );

const list = targetCommand("list", "show the operators")
  .action((options) =>
    withTarget(options, "reads", async ({ db }) => {
      printResult(options, await dataOf(db.rpc("list_operators")), (operators) =>
        operators.length > 0 ? columns(operators.map(({ email, role }) => [email, role])) : "No operators.");
    })
  );

export const operatorCommand = new Command("operator").description("choose who helps to run the project")
  .addCommand(add).addCommand(remove).addCommand(list);
