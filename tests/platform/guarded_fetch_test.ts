import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { isAddressAllowed, literalAddress, parseNetworks } from "../../shared/platform/address-guard.ts";
import { createGuardedFetch } from "../../shared/platform/guarded-fetch.ts";
import { loopbackOutside, serveSite } from "../support/network.ts";

const guarded = (outside, limits) => (url) => createGuardedFetch(loopbackOutside(outside))(url, limits);
const redirectTo = (location) => () => new Response(null, { status: 302, headers: { location } });

Deno.test("only ordinary public addresses pass, however the others are spelt", () => {
  const passes = (host) => isAddressAllowed(literalAddress(new URL(`http://${host}/`)), []);
  const refused =
    "127.0.0.1 2130706433 0x7f.1 0.0.0.0 10.0.0.1 172.16.0.1 192.168.0.1 169.254.0.1 100.64.0.1 224.0.0.1 " +
    "[::1] [::] [fe80::1] [fc00::1] [::ffff:10.0.0.1] [64:ff9b::a00:1] [2002:a00:1::] [::a00:1]";
  assert.deepEqual(refused.split(" ").filter(passes), []);
  assert.ok(["93.184.216.34", "[2606:2800:220:1::1]"].every(passes));
});

Deno.test("an allowed range opens itself and no more", () => {
  const allowed = parseNetworks("10.1.0.0/16, fd00::/8");
  assert.deepEqual(["10.1.2.3", "fd00::5", "10.2.0.1"].map((address) => isAddressAllowed(address, allowed)), [
    true,
    true,
    false,
  ]);
  assert.throws(() => parseNetworks("everything"), /FACTLOOM_ALLOW_NETWORKS/);
});

Deno.test("refuses loopback by default, by address or by name, before any request", async () => {
  await using site = serveSite({ "/": "x" });
  const fetch = guarded({ allowedNetworks: [], resolveHost: () => Promise.resolve(["127.0.0.1"]) });
  for (const url of [site.url(), site.url().replace("127.0.0.1", "inside.example"), "file:///feed.xml"]) {
    await assert.rejects(fetch(url), { code: "blocked" });
  }
  assert.deepEqual(site.requests, []);
});

Deno.test("checks every redirect, and an allowed origin opens no other port", async () => {
  await using inner = serveSite({ "/": "secret" });
  await using site = serveSite({
    "/out": redirectTo(inner.url()),
    "/in": redirectTo("/end"),
    "/end": "x",
    "/loop": redirectTo("/loop"),
  });
  const fetch = guarded({ allowedNetworks: [], allowedOrigins: [site.url()] });

  assert.equal((await fetch(site.url("/in"))).url, site.url("/end"));
  await assert.rejects(fetch(site.url("/out")), { code: "blocked" });
  await assert.rejects(fetch(site.url("/loop")), { code: "too_many_redirects" });
  assert.deepEqual(inner.requests, []);
});

Deno.test("caps the size after decompression", async () => {
  await using site = serveSite({
    "/": () => new Response(gzipSync(new Uint8Array(11_000_000)), { headers: { "content-encoding": "gzip" } }),
  });
  await assert.rejects(guarded()(site.url()), { code: "too_large" });
});

Deno.test("gives up on a body that never ends", async () => {
  await using site = serveSite({
    "/": () => new Response(new ReadableStream({ start: (controller) => controller.enqueue(new Uint8Array(1)) })),
  });
  await assert.rejects(guarded({}, { timeoutMs: 300 })(site.url()), { code: "timeout" });
});

Deno.test("names the kind of failure, and never the key in a URL", async () => {
  const site = serveSite();
  const failures = [
    await guarded()("https://nowhere.example/?key=hunter2").catch((error) => error),
    await guarded()(site.url("/?key=hunter2").replace("http", "https")).catch((error) => error),
  ];
  await site[Symbol.asyncDispose]();
  failures.push(await guarded()(site.url("/tls?key=hunter2")).catch((error) => error));

  assert.deepEqual(failures.map(({ code }) => code), ["dns", "tls", "connection"]);
  assert.doesNotMatch(Deno.inspect(failures), /hunter2/);
});
