import { Command } from "@commander-js/extra-typings";

export const challengesCommand = new Command("challenges").description("read quiz challenges");
