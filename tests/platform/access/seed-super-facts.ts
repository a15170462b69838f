import { each, OWNER, OWNER_ONLY, SERVICE, SIGNED_IN } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("private.tried_fact_groups", OWNER_ONLY),
};

export const FUNCTIONS = {
  ...each("private.fact_groups private.withdraw_super_fact private.unlink_fact", OWNER),
  ...each("private.find_super_facts public.find_super_facts", SIGNED_IN),
  ...each("public.read_fact_group public.commit_super_facts", SERVICE),
};
