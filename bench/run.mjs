import process from "node:process";
import { installIfNeeded, LOOPBACK_ONLY, root, runDeno } from "../cli/run-deno.mjs";

installIfNeeded({ withDevTools: true });
process.chdir(root);
installIfNeeded({ folder: "tests/support/edge-runtime" });
runDeno([
  "run",
  ...LOOPBACK_ONLY,
  "bench/main.ts",
  ...process.argv.slice(2),
]);
