import { each, operators, OWNER, READ, SIGNED_IN } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("public.unmapped_categories", operators(READ)),
};

export const FUNCTIONS = {
  ...each("private.suggest_topic private.add_topic_alias public.add_topic_alias", SIGNED_IN),
  ...each("private.refile_missed", OWNER),
};
