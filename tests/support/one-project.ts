import { useProject } from "./project.ts";

/** Shared by the files that one test file imports, since opening a stack costs more than most of their tests. */
export const project = useProject();
