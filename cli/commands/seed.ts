import { Command } from "@commander-js/extra-typings";

export const seedCommand = new Command("seed").description("turn a team's files into facts and challenges");
