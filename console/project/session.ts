import { isAuthRetryableFetchError } from "@supabase/supabase-js";
import { project } from "./address.ts";
import { db } from "./client.ts";
import { type Account, loadAccount } from "./viewer.ts";

const TICKET = /^#ticket=([\w-]+)$/;

/** Signs in by the link that opened the page, if one did. Gives the reason if that fails. */
async function redeemLink(): Promise<string | undefined> {
  const ticket = TICKET.exec(location.hash)?.[1];
  if (!ticket) return;
  history.replaceState(null, "", "#/");
  if (!project.isLocal) return;
  const response = await fetch("sessions", { method: "POST", headers: { ticket } });
  const answer = await response.json();
  return (response.ok ? await db.auth.setSession(answer) : answer).error?.message;
}

export async function openSession(): Promise<{ account?: Account; linkProblem?: string }> {
  const linkProblem = await redeemLink();
  // Asked of the server, since a stored session may have outlived its user.
  const { data: { user }, error } = await db.auth.getUser();
  if (isAuthRetryableFetchError(error)) throw new Error(`${project.url} could not be reached.`);
  return user ? { account: await loadAccount(user.user_metadata.name ?? user.email) } : { linkProblem };
}

export async function signIn(credentials: { email: string; password: string }): Promise<void> {
  const { error } = await db.auth.signInWithPassword(credentials);
  if (error) throw error;
}

/** Starts afresh whenever the user changes, in this tab or another, so that nothing of the last one's stays. */
export function reloadOnNewUser(): void {
  let userId: string | undefined;
  db.auth.onAuthStateChange((_, session) => {
    if (userId && userId !== session?.user.id) {
      sessionStorage.clear();
      location.reload();
    }
    userId = session?.user.id;
  });
  // Pasting a link into an open console changes only the fragment.
  addEventListener("hashchange", () => TICKET.test(location.hash) && location.reload());
}
