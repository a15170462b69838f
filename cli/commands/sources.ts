import { Command } from "@commander-js/extra-typings";

export const sourcesCommand = new Command("sources").description("look after sources");
