import { Command } from "@commander-js/extra-typings";

export const workspaceCommand = new Command("workspace").description("look after tenants");
