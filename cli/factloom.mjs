#!/usr/bin/env node
import { join, sep } from "node:path";
import process from "node:process";
import { installIfNeeded, root, runDeno } from "./run-deno.mjs";
import { workingCopy } from "./working-copy.mjs";

const isCheckout = !root.split(sep).includes("node_modules");
if (isCheckout) installIfNeeded({ withDevTools: false });

const home = isCheckout ? root : workingCopy();
runDeno([
  "run",
  "--allow-all",
  // Feeds make much short-lived garbage, and the default young heap would be collected hundreds of times.
  "--v8-flags=--min-semi-space-size=16",
  "--config",
  join(home, "deno.json"),
  join(home, "cli/main.ts"),
  ...process.argv.slice(2),
]);
