import assert from "node:assert/strict";
import { serveConsole } from "../../local/console/serve.ts";
import { createTickets, TICKET_MINUTES } from "../../local/console/tickets.ts";
import { connect } from "../../shared/platform/database.ts";
import { useProject } from "../support/project.ts";

const project = useProject();

/** The stack's own `fetch` answers for any address, with no network. */
const ORIGIN = "http://127.0.0.1:54321";
const post = (path, headers, origin = ORIGIN) =>
  project.stack.fetch(`${origin}/console/${path}`, { method: "POST", headers });
const ticketOf = (link) => new URL(link).hash.replace("#ticket=", "");

async function roleOf({ access_token }) {
  const { innerUrl, keys, fetch } = project.stack;
  return (await connect(innerUrl, keys.publishableKey, fetch, `Bearer ${access_token}`).rpc("my_operator_role")).data;
}

Deno.test("a link signs in once, and its session ends with the run, even one that crashed", async () => {
  const served = await serveConsole(project.stack, ORIGIN);
  const ticket = ticketOf(served.issueLink());
  const session = await (await post("sessions", { ticket })).json();
  assert.equal(await roleOf(session), "super_admin");
  for (const headers of [{ ticket }, { ticket: "guess" }, {}]) {
    assert.equal((await post("sessions", headers)).status, 401);
  }

  const next = await serveConsole(project.stack, ORIGIN);
  assert.equal(await roleOf(session), null);
  await post("sessions", { ticket: ticketOf(next.issueLink()) });
  await next.close();
  assert.deepEqual(await project.rpc("list_operators"), []);
});

Deno.test("only the secret key gets a new link, and another host name gets nothing", async () => {
  await serveConsole(project.stack, ORIGIN);
  const { publishableKey, secretKey } = project.stack.keys;
  for (const headers of [{}, { apikey: publishableKey }]) assert.equal((await post("links", headers)).status, 401);
  const ticket = ticketOf((await (await post("links", { apikey: secretKey })).json()).link);

  const other = "http://rebound.example:54321";
  for (
    const answer of [await post("sessions", { ticket }, other), await project.stack.fetch(`${other}/console/main.js`)]
  ) {
    assert.deepEqual([answer.status, await answer.text()], [302, ""]);
  }
  const own = await post("sessions", { ticket });
  assert.deepEqual([own.status, own.headers.get("access-control-allow-origin")], [200, null]);
});

Deno.test("a ticket expires", () => {
  let time = 0;
  const tickets = createTickets(() => time);
  const [early, late] = [tickets.issue(), tickets.issue()];
  time = TICKET_MINUTES * 60_000 - 1;
  assert.ok(tickets.redeem(early));
  time++;
  assert.ok(!tickets.redeem(late));
});
