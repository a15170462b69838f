import assert from "node:assert/strict";
import { ROUTES } from "../../shared/api/routes.ts";

/** Sends "METHOD /path" to the api function. A body that is not text is sent as JSON. */
export async function send({ stack }, line, headers = {}, body) {
  const [method, path] = line.split(" ");
  const response = await stack.fetch(`${stack.innerUrl}/functions/v1/api${path}`, {
    method,
    headers,
    body: typeof body === "object" ? JSON.stringify(body) : body,
  });
  const text = await response.text();
  const isJson = response.headers.get("content-type")?.includes("json");
  return { status: response.status, headers: response.headers, text, json: isJson ? JSON.parse(text) : undefined };
}

/** The first route that fits, as the router takes it. */
export function routeOf(line) {
  return ROUTES.find(({ endpoint }) => new RegExp(`^${endpoint.replaceAll(/:\w+/g, "[^/?]+")}(\\?|$)`).test(line));
}

/** The reply of a call that must succeed, and must hold just what its route documents. */
export async function ask(project, line, headers, body) {
  const { status, json, text } = await send(project, line, headers, body);
  assert.ok(status < 300, `${line}: ${status} ${text}`);
  const { reply } = routeOf(line);
  if (reply) assert.deepEqual(reply.parse(json), json, line);
  return json ?? text;
}

export const asService = ({ stack }) => ({ apikey: stack.keys.secretKey });

export async function asUser({ stack }, { db }) {
  const { access_token } = (await db.auth.getSession()).data.session;
  return { apikey: stack.keys.publishableKey, authorization: `Bearer ${access_token}` };
}

/** A path for each route, with ids that name nothing. */
export const EVERY_ROUTE = ROUTES.map((route) => ({
  ...route,
  line: route.endpoint.replace(":id", "00000000-0000-4000-8000-000000000000").replace(":key", "readers"),
}));
