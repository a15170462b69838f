import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { factloom } from "../support/cli.ts";
import { scratchFolder } from "../support/stores.ts";

Deno.test("facts check answers every line in order, and fails for those that it cannot read", async () => {
  using folder = scratchFolder();
  const file = join(folder.path, "claims.jsonl");
  const lines = [
    { id: "a", claim: "Profits rose 4%.", evidence: "Profits increased 4 per cent, the firm said." },
    { id: 2, claim: "Es kamen 1,200 Gäste.", evidence: "Es kamen 1.200 Gäste.", language: "de-AT" },
    { id: "c", claim: "Profits rose." },
  ];
  writeFileSync(file, `\ufeff${lines.map((line) => JSON.stringify(line)).join("\r\n")}\n\n{ "id":`);

  const { code, stdout, stderr } = await factloom(["facts", "check", file]);
  assert.deepEqual(stdout.trim().split("\n").map((line) => JSON.parse(line)), [
    { id: "a", supported: true, reason: "speaker_dropped" },
    { id: 2, supported: false, reason: "number_differs" },
    { id: "c", supported: false, reason: "bad_line" },
    { id: null, supported: false, reason: "bad_line" },
  ]);
  assert.equal(code, 1);
  assert.match(stderr, /line 3: It needs a claim and evidence[^]*line 5: The line is not valid JSON/);
});
