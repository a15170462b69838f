import assert from "node:assert/strict";
import { Ratelimit } from "@upstash/ratelimit";
import { connectRedis } from "../../shared/platform/redis.ts";
import { inspectServices } from "../../shared/platform/services.ts";
import { startUpstash } from "../support/upstash.ts";

Deno.test("the rate limiter's own scripts run on the stand-in", async () => {
  await using upstash = await startUpstash();
  const redis = await connectRedis(upstash.secrets);
  const bucket = new Ratelimit({ redis, limiter: Ratelimit.tokenBucket(100, "1 h", 100), ephemeralCache: false });
  const allowed = [];
  for (const rate of [60, 60, 10]) allowed.push((await bucket.limit("model", { rate })).success);

  assert.deepEqual(allowed, [true, false, true]);
  assert.equal(upstash.commands.filter(([name]) => name === "eval").length, 1);
});

Deno.test("a function can tell whether Upstash works", async () => {
  await using upstash = await startUpstash();
  const state = async (secrets) => (await inspectServices({ secrets: { ...upstash.secrets, ...secrets } })).upstash;
  assert.equal(await state(), "working");
  assert.equal(await state({ UPSTASH_REDIS_REST_TOKEN: "another" }), "failing");
  upstash.failure = "silence";
  assert.equal(await state(), "failing");
});
