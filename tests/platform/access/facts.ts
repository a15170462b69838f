import { each, OWNER, readers, SERVICE, WRITE } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("public.fact_records public.fact_evidence", readers(WRITE)),
};

export const FUNCTIONS = {
  ...each("private.withdraw_unsupported_facts private.refile_facts_with_story", OWNER),
  ...each("private.topic_of_fact private.relocate_quotes", SERVICE),
};
