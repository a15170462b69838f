import { Command } from "@commander-js/extra-typings";
import { publishCommand } from "./seed-publish.ts";

export const seedCommand = new Command("seed").description("turn a team's files into facts and challenges")
  .addCommand(publishCommand);
