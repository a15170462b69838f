import { Command } from "@commander-js/extra-typings";
import { cleanupCommand, explodeCommand, generateCommand, runCommand, superFactsCommand } from "./seed-by-model.ts";
import { parseCommand } from "./seed-parse.ts";
import { publishCommand } from "./seed-publish.ts";
import { quotaCommand } from "./seed-quota.ts";
import { removeCommand, retryCommand, rollbackCommand } from "./seed-recovery.ts";
import { statsCommand } from "./seed-stats.ts";

export const seedCommand = new Command("seed").description("turn a team's files into facts and challenges")
  .addCommand(parseCommand).addCommand(publishCommand).addCommand(generateCommand).addCommand(explodeCommand)
  .addCommand(superFactsCommand).addCommand(cleanupCommand).addCommand(runCommand).addCommand(quotaCommand)
  .addCommand(statsCommand).addCommand(retryCommand).addCommand(rollbackCommand).addCommand(removeCommand);
