import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readCsv } from "../../shared/files/csv.ts";
import { factloom, factloomJson } from "../support/cli.ts";
import { BRIDGE } from "../support/samples.ts";
import { scratchFolder } from "../support/stores.ts";

Deno.test("a fact that is listed can be retracted, and an export then tells of it", async () => {
  using folder = scratchFolder();
  const target = ["--data", join(folder.path, "store")];
  const file = join(folder.path, "articles.jsonl");
  writeFileSync(file, JSON.stringify(BRIDGE));
  await factloomJson(["articles", "import", file, ...target]);
  await factloomJson(["work", ...target]);

  const [retracted, kept] = await factloomJson(["facts", "list", ...target]);
  await factloomJson(["facts", "retract", retracted.id, ...target]);
  const { stdout } = await factloom(["facts", "export", "--status", "all", "--format", "csv", ...target]);
  const [header, ...rows] = readCsv(stdout.trim());
  assert.deepEqual(rows.map((row) => ["statement", "reason", "url"].map((name) => row[header.indexOf(name)])), [
    [kept.statement, "verbatim_quote", BRIDGE.url],
    [retracted.statement, "retracted", BRIDGE.url],
  ]);
});
