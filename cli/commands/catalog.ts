import { Command } from "@commander-js/extra-typings";
import { checkCommand } from "./catalog-check.ts";
import { buildCommand, normalizeCommand, validateCommand } from "./catalog-edit.ts";
import { exportCommand, importCommand } from "./catalog-exchange.ts";
import { listCommand } from "./catalog-list.ts";
import { syncCommand } from "./catalog-sync.ts";

export const catalogCommand = new Command("catalog").description("keep the list of sources")
  .addCommand(listCommand).addCommand(importCommand).addCommand(exportCommand)
  .addCommand(normalizeCommand).addCommand(buildCommand).addCommand(validateCommand)
  .addCommand(checkCommand).addCommand(syncCommand);
