import { ANYONE, each, OWNER } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("private.page_of_facts", OWNER),
  ...each("private.list_facts private.get_fact public.list_facts public.get_fact", ANYONE),
};
