// `npm test` runs the tests that need only the embedded database. `npm run test:servers` runs those in tests/servers.
import process from "node:process";
import { installIfNeeded, LOOPBACK_ONLY, root, runDeno } from "../cli/run-deno.mjs";

const [suite, ...extra] = process.argv.slice(2);
const isEmbedded = suite === "embedded";
const namesFiles = extra.some((argument) => argument.startsWith("tests/"));

installIfNeeded({ withDevTools: true });
process.chdir(root);
// Apart, since two versions of Deno would fight over one node_modules.
if (!isEmbedded) installIfNeeded({ folder: "tests/support/edge-runtime" });
runDeno([
  "test",
  "--no-check",
  ...LOOPBACK_ONLY,
  ...isEmbedded ? ["--parallel", "--ignore=tests/servers"] : [],
  ...namesFiles ? [] : [isEmbedded ? "tests" : "tests/servers"],
  ...extra,
]);
