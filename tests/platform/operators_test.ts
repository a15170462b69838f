import assert from "node:assert/strict";
import { useProject } from "../support/project.ts";
import { source } from "../support/samples.ts";

const project = useProject();

async function operator(role) {
  const client = await project.signedInClient();
  const { user, access_token } = (await client.auth.getSession()).data.session;
  if (role) await project.rpc("set_operator", { email: user.email.toUpperCase(), role });
  return Object.assign(client, { email: user.email, token: access_token });
}

const succeeds = async (query) => !(await query).error;
const POWERS = {
  async watch(client) {
    const tables = [
      "source_health",
      "latest_catalog",
      "function_runs",
      "dead_letters",
      "settings",
      "unmapped_categories",
    ];
    const seen = await Promise.all(tables.map(async (table) => (await client.from(table).select()).data.length > 0));
    assert.equal(new Set(seen).size, 1);
    return seen[0];
  },
  async call({ token }) {
    const { stack } = project;
    const headers = { apikey: stack.keys.publishableKey, authorization: `Bearer ${token}` };
    return (await stack.fetch(`${stack.innerUrl}/functions/v1/worker?wait=true`, { method: "POST", headers })).ok;
  },
  file: (client) => succeeds(client.rpc("add_topic_alias", { label: "zorbing", topic: "sports" })),
  tune: (client) => succeeds(client.rpc("change_setting", { key: "poll_interval_minutes", value: "20" })),
  retry: (client) => succeeds(client.rpc("retry_dead_letters", { ids: [] })),
  async appoint(client) {
    const canList = await succeeds(client.rpc("list_operators"));
    assert.equal(await succeeds(client.rpc("set_operator", { email: client.email, role: "super_admin" })), canList);
    return canList;
  },
};

async function powersOf(client) {
  const powers = [];
  for (const [name, tryIt] of Object.entries(POWERS)) if (await tryIt(client)) powers.push(name);
  return powers.join(" ");
}

Deno.test("each role may do what the docs say, and no more", async () => {
  await project.sync(source("a", { ingestEnabled: false }));
  await project.rpc("resolve_topic_category", { slug: "unheard-of" });
  await project.sql("insert into dead_letters (kind, payload, attempts, error) values ('extract_facts', '{}', 3, '')");
  assert.equal(await powersOf(await operator("super_admin")), "watch call file tune retry appoint");
  assert.equal(await powersOf(await operator("ops")), "watch call tune retry");
  assert.equal(await powersOf(await operator("editor")), "watch call file");
  assert.equal(await powersOf(await operator(null)), "");
});

Deno.test("a role ends at once, though the token lives on", async () => {
  const client = await operator("super_admin");
  await project.rpc("set_operator", { email: client.email });
  assert.equal(await powersOf(client), "");
});

Deno.test("users cannot give themselves a role, and only a confirmed address gets one", async () => {
  const client = await operator(null);
  await client.auth.updateUser({ data: { factloom_role: "super_admin" } });
  assert.equal(await powersOf(client), "");

  await project.sql("update auth.users set email_confirmed_at = null");
  await assert.rejects(project.rpc("set_operator", { email: client.email, role: "ops" }), /not confirmed/);
  await assert.rejects(
    project.rpc("set_operator", { email: "nobody@test.example", role: "ops" }),
    /Nobody has signed up/,
  );
  await assert.rejects(project.rpc("set_operator", { email: client.email, role: "boss" }), /A role is/);
});
