import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { sign } from "hono/jwt";
import { consoleCommand } from "../../cli/commands/console.ts";
import { scratchFolder } from "../support/stores.ts";

const run = (...args) => consoleCommand.parseAsync(args, { from: "user" });

Deno.test("console build refuses any key that is not known to be public, without repeating it", async () => {
  using folder = scratchFolder();
  for (const key of ["sb_secret_abc123", await sign({ role: "service_role" }, "secret"), "sbp_abc123"]) {
    await assert.rejects(
      run("build", folder.path, "--url", "https://abc.example", "--key", key),
      ({ message }) => message.includes("publishable key") && !message.includes(key),
    );
  }
  assert.deepEqual(readdirSync(folder.path), []);
});

Deno.test("console build takes only a project's bare address", async () => {
  using folder = scratchFolder();
  for (
    const url of [
      "abc.example",
      "javascript:1",
      "https://me:pw@abc.example",
      "https://abc.example/rest",
      'https://a"b;c',
    ]
  ) {
    await assert.rejects(run("build", folder.path, "--url", url, "--key", "sb_publishable_x"), /address alone/);
  }
});

Deno.test("console link says when nothing is running", async () => {
  using folder = scratchFolder();
  await assert.rejects(run("link", "--data", folder.path), /factloom start/);
});
