import assert from "node:assert/strict";
import { join } from "node:path";
import { SECRET_NAMES } from "../../shared/platform/secrets.ts";
import { eventually } from "./network.ts";
import { ROOT } from "./stores.ts";

/** So that no test uses the real services that a developer's shell may open. */
export const WITHOUT_ACCOUNTS = Object.fromEntries(
  [...SECRET_NAMES, "FACTLOOM_ALLOW_NETWORKS", "SUPABASE_URL", "SUPABASE_DB_URL"].map((name) => [name, ""]),
);

/** Starts the real command, through the real launcher. */
export function launch(args, { cwd, env, bin = join(ROOT, "cli/factloom.mjs") } = {}) {
  const child = new Deno.Command("node", {
    args: [bin, ...args],
    cwd,
    env: { ...WITHOUT_ACCOUNTS, ...env },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  }).spawn();

  const output = { stdout: "", stderr: "" };
  const collect = async (name) => {
    for await (const text of child[name].pipeThrough(new TextDecoderStream())) output[name] += text;
  };
  let hasEnded = false;
  const ended = Promise.all([child.status.finally(() => hasEnded = true), collect("stdout"), collect("stderr")])
    .then(([{ code }]) => ({ code, ...output }));
  const stop = (signal = "SIGINT") => (hasEnded || child.kill(signal), ended);

  return {
    ended,
    stop,
    /** What `start` printed, once it has finished its first pass. */
    async serving() {
      await eventually(() => hasEnded || output.stderr.includes("Ctrl-C") && output.stdout, 90_000);
      assert.ok(!hasEnded, output.stderr);
      return output.stdout;
    },
    [Symbol.asyncDispose]: () => stop(),
  };
}

export const factloom = (args, options) => launch(args, options).ended;

/** The result of a command that must succeed. */
export async function factloomJson(args, options) {
  const { code, stdout, stderr } = await factloom([...args, "--json"], options);
  assert.equal(code, 0, stderr);
  return JSON.parse(stdout);
}
