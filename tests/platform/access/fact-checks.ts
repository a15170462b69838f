import { each, SERVICE } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("public.read_pending_facts public.commit_fact_checks", SERVICE),
};
