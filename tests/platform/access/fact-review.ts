import { each, OWNER, OWNER_ONLY, SIGNED_IN } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("private.review_cards", OWNER_ONLY),
};

export const FUNCTIONS = {
  ...each("private.fields_stated_in", OWNER),
  ...each(
    `private.review_facts private.rule_on_facts public.review_facts public.retract_facts public.approve_facts
     public.edit_fact`,
    SIGNED_IN,
  ),
};
