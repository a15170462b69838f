import { each, operators, OWNER, SERVICE, SIGNED_IN } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("public.fact_rewrites", operators("select update")),
};

export const FUNCTIONS = {
  ...each("private.reads_poorly", OWNER),
  ...each("private.clean_up_seeded_facts public.clean_up_seeded_facts", SIGNED_IN),
  ...each("public.read_fact_rewrites private.apply_rewrites public.commit_fact_rewrites", SERVICE),
};
