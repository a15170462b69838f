import { ANYONE, each, OWNER, OWNER_ONLY } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("private.changes private.change_horizon", OWNER_ONLY),
};

export const FUNCTIONS = {
  ...each(
    `private.log_story_changes private.log_fact_changes private.log_evidence_changes private.describe_change
     private.prune_changes private.is_in_scope`,
    OWNER,
  ),
  ...each("private.get_changes public.get_changes", ANYONE),
};
