import assert from "node:assert/strict";
import { readCsv } from "../../shared/files/csv.ts";
import { factloom, factloomJson } from "../support/cli.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE } from "../support/samples.ts";

const project = useProject();

Deno.test("a fact that is listed can be retracted, and an export then tells of it", async () => {
  const env = { SUPABASE_URL: await project.stack.listen(0), SUPABASE_SECRET_KEY: project.stack.keys.secretKey };
  await project.publish([BRIDGE]);

  const [retracted, kept] = await factloomJson(["facts", "list", "--remote"], { env });
  await factloomJson(["facts", "retract", retracted.id, "--remote"], { env });
  const { stdout } = await factloom(["facts", "export", "--status", "all", "--format", "csv", "--remote"], { env });
  const [header, ...rows] = readCsv(stdout.trim());
  assert.deepEqual(rows.map((row) => ["statement", "reason", "url"].map((name) => row[header.indexOf(name)])), [
    [kept.statement, "verbatim_quote", BRIDGE.url],
    [retracted.statement, "retracted", BRIDGE.url],
  ]);
});
