import assert from "node:assert/strict";
import { ensureWire, issueWireToken, revokeWireToken } from "../../shared/ingest/wire-tokens.ts";
import { changeSetting } from "../../shared/platform/settings.ts";
import { loopbackFetch } from "../support/network.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE, COMET } from "../support/samples.ts";

const project = useProject();
let url;
Deno.test.beforeAll(async () => void (url = await project.stack.listen(0)));

async function openWire(id) {
  await ensureWire(project.db, id);
  return { authorization: `Bearer ${await issueWireToken(project.db, id)}` };
}

async function push(id, headers, body = JSON.stringify({ articles: [BRIDGE] })) {
  const response = await loopbackFetch(`${url}/functions/v1/api/sources/${id}/articles`, {
    method: "POST",
    headers,
    body,
  });
  return { status: response.status, ...await response.json() };
}

Deno.test("a push gets a result for each item, in order", async () => {
  const token = await openWire("agency");
  await push("agency", token);
  const articles = [COMET, { title: "No link" }, { ...BRIDGE, title: "Corrected" }, 7];
  const { status, results } = await push("agency", token, JSON.stringify({ articles }));
  assert.deepEqual([status, ...results.map(({ outcome }) => outcome)], [
    200,
    "stored",
    "skipped",
    "updated",
    "skipped",
  ]);
  assert.equal(results[1].reason, "url: is missing");
});

Deno.test("a token opens only its own source, and only until it is replaced or revoked", async () => {
  const { publishableKey, secretKey } = project.stack.keys;
  const [old, current, other] = [await openWire("agency"), await openWire("agency"), await openWire("other")];
  for (const headers of [{}, old, other, { apikey: publishableKey }]) {
    assert.equal((await push("agency", headers)).status, 401);
  }
  assert.equal((await push("unknown", other)).status, 401);
  assert.equal((await push("agency", current)).status, 200);

  await revokeWireToken(project.db, "agency");
  assert.equal((await push("agency", current)).status, 401);
  assert.equal((await push("agency", { apikey: secretKey })).status, 200);
  assert.equal((await push("unknown", { apikey: secretKey })).status, 404);
});

Deno.test("a push that cannot be taken is refused whole, with its cause", async () => {
  const token = await openWire("agency");
  for (
    const [body, code] of [
      ["{", "bad_request"],
      ["[".repeat(100_000), "bad_request"],
      [new Uint8Array([0x22, 0xe9, 0x22]), "bad_request"],
      [JSON.stringify({ articles: Array(1001).fill(BRIDGE) }), "bad_request"],
      [" ".repeat(10_000_001), "too_large"],
    ]
  ) assert.equal((await push("agency", token, body)).error.code, code);

  await changeSetting(project.db, "size_ceiling_mb", "1");
  assert.equal((await push("agency", token)).status, 507);
  assert.deepEqual(await project.sql("table articles"), []);
});
