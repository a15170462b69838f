import process from "node:process";
import { installIfNeeded, root, runDeno } from "../cli/run-deno.mjs";

installIfNeeded({ withDevTools: true });
process.chdir(root);
installIfNeeded({ folder: "tests/support/edge-runtime" });
runDeno([
  "run",
  ...["read", "write", "env", "sys", "run"].map((permission) => `--allow-${permission}`),
  "--allow-net=127.0.0.0/8,localhost",
  "bench/main.ts",
  ...process.argv.slice(2),
]);
