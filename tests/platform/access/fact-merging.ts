import { each, SERVICE } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("private.merge_fact private.precedence_of private.merge_repeated_facts private.reconcile_facts", SERVICE),
};
