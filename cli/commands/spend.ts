import { Command } from "@commander-js/extra-typings";

export const spendCommand = new Command("spend").description("show what models have cost");
