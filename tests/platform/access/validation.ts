import { each, SERVICE, serviceOnly, WRITE } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("private.pending_checks", serviceOnly(WRITE)),
};

export const FUNCTIONS = {
  ...each("private.queue_checks private.store_facts", SERVICE),
};
