import { connect, dataOf } from "../../shared/platform/database.ts";
import type { Stack } from "../stack.ts";

const DOMAIN = "local-operator.invalid";

/**
 * Makes a super_admin and gives its session. Nobody learns its password, and its address is random too, so that nobody
 * can sign up under it first or ask for its one-time codes.
 */
export async function signInLocalOperator({ innerUrl, keys, fetch }: Stack) {
  const email = `${crypto.randomUUID()}@${DOMAIN}`;
  const { data: { session }, error } = await connect(innerUrl, keys.publishableKey, fetch).auth.signUp({
    email,
    password: crypto.randomUUID(),
    options: { data: { name: "Local operator" } },
  });
  if (!session) throw error;
  await dataOf(connect(innerUrl, keys.secretKey, fetch).rpc("set_operator", { email, role: "super_admin" }));
  return { access_token: session.access_token, refresh_token: session.refresh_token };
}

/** A browser keeps a session for whichever program has the port next, so none may outlive its run. */
export async function removeLocalOperators({ database }: Stack): Promise<void> {
  await database.query("delete from auth.users where email like $1", [`%@${DOMAIN}`]);
}
