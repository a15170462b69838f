#!/usr/bin/env node
import { join } from "node:path";
import process from "node:process";
import { installIfNeeded, root, runDeno } from "./run-deno.mjs";

installIfNeeded({ withDevTools: false });
runDeno([
  "run",
  "--allow-all",
  "--config",
  join(root, "deno.json"),
  join(root, "cli/main.ts"),
  ...process.argv.slice(2),
]);
