import assert from "node:assert/strict";
import fc from "fast-check";
import { takeFromLimit } from "../../shared/platform/rate-limit.ts";

const at = (ms) => ({ secrets: {}, now: () => new Date(ms) });
const newLimit = () => ({ name: crypto.randomUUID(), perMinute: 600, burst: 100 });

Deno.test("a refusal takes nothing and says when to ask again, and what is given back can be taken", async () => {
  const limit = newLimit();
  const takings = [];
  for (const [ms, amount] of [[0, 60], [400, 60], [400, 10], [400, -30], [400, 60], [2000, 20], [2000, 1]]) {
    takings.push((await takeFromLimit(at(ms), limit, amount)).retryAfterMs ?? "taken");
  }
  assert.deepEqual(takings, ["taken", 600, "taken", "taken", "taken", "taken", 1000]);
});

Deno.test("no run of requests gets more than the burst and the refills", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.nat(3000), fc.nat(120)), { size: "medium" }), async (requests) => {
      const limit = newLimit();
      let [now, taken] = [0, 0];
      for (const [pause, amount] of requests) {
        if ((await takeFromLimit(at(now += pause), limit, amount)).isAllowed) taken += amount;
        assert.ok(taken <= 100 + now / 100);
      }
    }),
    { seed: 7 },
  );
});
