import assert from "node:assert/strict";
import { sign } from "hono/jwt";
import { createApi } from "../../shared/api/api.ts";
import { ask, asService, asUser, EVERY_ROUTE, send } from "../support/api.ts";
import { useProject } from "../support/project.ts";
import { BRIDGE, catalogOf, COMET, source } from "../support/samples.ts";
import { tenant } from "../support/tenants.ts";

const project = useProject();
const NOBODY = "00000000-0000-4000-8000-000000000000";

/** Enough to pass each route's schema, so that what refuses it is the caller's rights. */
const BODIES = [
  {},
  { ids: [NOBODY] },
  { statement: "A new wording of it." },
  { label: "x", topic: "science" },
  { name: "Desk" },
  { email: "a@test.example", role: "reader" },
  { url: "https://own.example/feed" },
  { sources: ["a"] },
  { topics: [{ topic: "science", count: 1 }] },
  { jobId: 1 },
];

Deno.test("the public and a plain user are refused on every route for operators", async () => {
  const user = await asUser(project, await tenant(project));
  for (const { line, audience, body } of EVERY_ROUTE.filter(({ audience }) => audience.startsWith("operators"))) {
    const given = body && BODIES.find((candidate) => body.safeParse(candidate).success);
    const path = line.replace("/review", "/review?status=pending");
    assert.equal((await send(project, path, {}, given)).status, 401, line);
    if (audience === "operators") assert.equal((await send(project, path, user, given)).status, 403, line);
  }
});

Deno.test("a body that is too deep, or holds too many values, is refused before its schema sees it", async () => {
  const problem = async (line, body) => {
    const { status, json } = await send(project, line, asService(project), body);
    return `${status} ${json.error.message}`;
  };
  const deep = JSON.stringify({ catalog: { ...catalogOf(source("a")), metadata: { notes: "here" } } })
    .replace('"here"', "[".repeat(100_000) + "]".repeat(100_000));
  assert.match(await problem("POST /sources/sync", deep), /^400 .*nested/);
  const records = Array(5000).fill(Object.fromEntries(Array(30).fill(1).entries()));
  assert.match(await problem("PUT /seed/entries", { dataset: "wide", records }), /^413 .*120000 values/);
});

Deno.test("a wrong key or token is refused, and is not taken for the public", async () => {
  for (
    const headers of [{ apikey: "sb_secret_wrong" }, { apikey: "sb_publishable_x" }, { authorization: "Bearer a.b.c" }]
  ) {
    for (const path of ["/stories", "/sources", "/settings"]) {
      const { status, json } = await send(project, `GET ${path}`, headers);
      assert.deepEqual([status, json.error?.code], [401, "unauthorized"], `${path} ${JSON.stringify(headers)}`);
    }
  }
});

Deno.test("only what the public may read can be kept by a shared cache", async () => {
  const member = await tenant(project);
  await project.publish([BRIDGE]);
  await project.publish([COMET], { source: "own", workspace: member.workspace });
  const headers = await asUser(project, member);
  const { publishableKey } = project.stack.keys;
  const caching = async (...call) => (await send(project, ...call)).headers.get("cache-control");

  const own = `GET /stories?workspace=${member.workspace}`;
  assert.deepEqual((await ask(project, own, headers)).stories.map(({ title }) => title), [COMET.title]);
  assert.equal((await send(project, own, await asUser(project, await tenant(project)))).status, 403);
  for (
    const call of [[own, headers], [own], ["GET /stories", asService(project)], ["GET /changes"], ["GET /nothing"]]
  ) {
    assert.equal(await caching(...call), "private, no-store", call[0]);
  }
  const signedOut = await send(project, "GET /stories", {
    apikey: publishableKey,
    authorization: `Bearer ${publishableKey}`,
  });
  assert.equal(signedOut.headers.get("cache-control"), "public, max-age=30");
  assert.match(signedOut.headers.get("vary"), /authorization, apikey/);

  await project.rpc("change_setting", { key: "readers", value: "signed_in" });
  assert.equal((await send(project, "GET /feeds/stories.rss")).status, 401);
});

Deno.test("a browser on another origin may call the API and the functions", async () => {
  const headers = { origin: "https://app.example", "access-control-request-headers": "apikey,authorization" };
  for (const path of ["api/stories", "sync"]) {
    const response = await project.stack.fetch(`${project.stack.innerUrl}/functions/v1/${path}`, {
      method: "OPTIONS",
      headers,
    });
    assert.deepEqual([response.status, response.headers.get("access-control-allow-origin")], [204, "*"]);
    assert.match(response.headers.get("access-control-allow-headers"), /apikey/);
  }
  assert.equal((await send(project, "GET /nothing", headers)).headers.get("access-control-allow-origin"), "*");
});

Deno.test("bad input gets a refusal that names it, and never a fault", async () => {
  const problem = async (line) => {
    const { status, json } = await send(project, line);
    return `${status} ${json.error.message}`;
  };
  assert.match(await problem("GET /stories?topc=science"), /^400 .*topc/);
  assert.match(await problem("GET /stories?limit=many"), /^400 limit/);
  assert.match(await problem("GET /stories?topic=nonesuch"), /^400 There is no topic/);
  assert.match(await problem("GET /stories/12"), /^400 id/);

  const odd = ["%00", "99999999999", "-1", "%ED%A0%80", "'", "x".repeat(5000)];
  const bodies = ["{", "null", "[".repeat(40_000) + "]".repeat(40_000), '{"a":'.repeat(9000) + "1" + "}".repeat(9000)];
  for (const { line, query, body } of EVERY_ROUTE) {
    const names = Object.keys(query?.shape ?? {});
    const calls = [
      ...names.flatMap((name) =>
        odd.map((
          value,
        ) => [`${line}?${name}=${value}${name !== "query" && names.includes("query") ? "&query=tarn" : ""}`])
      ),
      ...body ? bodies.map((text) => [line, text]) : [],
    ];
    for (const [path, text] of calls) {
      const { status, json } = await send(project, path, asService(project), text);
      assert.ok(status < 500, `${path.slice(0, 80)} ${json?.error?.message}`);
    }
  }
  assert.equal(
    (await send(project, "POST /workspaces", asService(project), { name: "x".repeat(200_000) })).status,
    413,
  );
});

Deno.test("each caller has a rate of its own, and is told when to come back", async () => {
  await project.rpc("change_setting", { key: "api_requests_per_minute", value: "2" });
  let now = Date.now();
  const api = createApi({ ...project.platform(), now: () => new Date(now) });
  const call = (headers) => api(new Request("http://stack.localhost/api/health", { headers }));
  const statuses = async (count, headersOf) => {
    const seen = [];
    for (let index = 0; index < count; index++) seen.push((await call(headersOf(index))).status);
    return seen;
  };

  assert.deepEqual(await statuses(3, (index) => ({ "x-forwarded-for": `192.0.2.${index}, 198.51.100.1` })), [
    200,
    200,
    429,
  ]);
  const refusal = await call({ "x-forwarded-for": "198.51.100.1" });
  assert.deepEqual([refusal.headers.get("retry-after"), (await refusal.json()).error.code], ["30", "rate_limited"]);
  assert.equal((await call({ "x-forwarded-for": "198.51.100.2" })).status, 200);
  now += 31_000;
  assert.equal((await call({ "x-forwarded-for": "198.51.100.1" })).status, 200);

  // Every signed-out user of an app sends the same legacy key.
  const anonKey = await sign({ role: "anon" }, "any secret");
  const signedOut = (index) => ({ "x-forwarded-for": `203.0.113.${index}`, authorization: `Bearer ${anonKey}` });
  assert.deepEqual(await statuses(3, signedOut), [200, 200, 200]);

  const madeUp = await statuses(
    21,
    (index) => ({ "x-forwarded-for": "198.51.100.3", authorization: `Bearer ${index}` }),
  );
  assert.equal(madeUp.indexOf(429), 20);
});
