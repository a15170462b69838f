import type { ConsoleProject } from "../../local/console/build.ts";

/** Filled in by the build. */
declare const PROJECT: ConsoleProject;

export const project = PROJECT;
