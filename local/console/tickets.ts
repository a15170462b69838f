import { randomBytes } from "node:crypto";

export const TICKET_MINUTES = 30;

export interface Tickets {
  issue(): string;
  /** True once for each ticket, and only while it is fresh. */
  redeem(ticket: string): boolean;
}

/** Kept only in memory, so that a link in a log or a browser's history is soon worth nothing. */
export function createTickets(now = Date.now): Tickets {
  const expiries = new Map<string, number>();
  return {
    issue() {
      const ticket = randomBytes(24).toString("base64url");
      expiries.set(ticket, now() + TICKET_MINUTES * 60_000);
      return ticket;
    },
    redeem: (ticket) => (expiries.get(ticket) ?? 0) > now() && expiries.delete(ticket),
  };
}
