import { Command } from "@commander-js/extra-typings";

export const consoleCommand = new Command("console").description("build the console for a static host");
