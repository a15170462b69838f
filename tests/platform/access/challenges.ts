import { each, serviceOnly, WRITE } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("public.fact_challenge_content", serviceOnly(WRITE)),
};
