import { Command } from "@commander-js/extra-typings";
import {
  allowedValues,
  changeSetting,
  getSetting,
  listSettings,
  type Setting,
} from "../../shared/platform/settings.ts";
import { targetCommand } from "../options.ts";
import { printResult } from "../output.ts";
import { withTarget } from "../target.ts";

const valuesOf = (settings: Setting[]) =>
  Object.fromEntries(settings.map(({ key, value, minimum }) => [key, minimum === null ? value : Number(value)]));

const list = targetCommand("list", "show every setting")
  .action((options) =>
    withTarget(options, "reads", async ({ db }) => {
      const settings = await listSettings(db);
      printResult(options, valuesOf(settings), () =>
        settings.map((setting) =>
          `${setting.key} = ${setting.value}\n  ${setting.description} Takes ${allowedValues(setting)}.`
        ));
    })
  );

const get = targetCommand("get", "show one setting")
  .argument("<key>")
  .action((key, options) =>
    withTarget(options, "reads", async ({ db }) => {
      const setting = await getSetting(db, key);
      printResult(options, valuesOf([setting]), () => setting.value);
    })
  );

const set = targetCommand("set", "change one setting")
  .argument("<key>")
  .argument("<value>")
  .action((key, value, options) =>
    withTarget(options, "writes", async ({ db }) => {
      const setting = await changeSetting(db, key, value);
      printResult(options, valuesOf([setting]), () => `${setting.key} = ${setting.value}`);
    })
  );

export const configCommand = new Command("config").description("see and change settings")
  .addCommand(list, { isDefault: true }).addCommand(get).addCommand(set);
