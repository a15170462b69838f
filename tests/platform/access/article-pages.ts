import { each, SERVICE } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("public.claim_wanted_pages public.record_pages", SERVICE),
};
