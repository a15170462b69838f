import { each, READ, SERVICE, serviceOnly } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("private.busy_hosts", serviceOnly(READ)),
};

export const FUNCTIONS = {
  ...each(
    `private.retry_delay public.claim_due_sources private.record_health public.record_polls
     public.make_sources_due`,
    SERVICE,
  ),
};
