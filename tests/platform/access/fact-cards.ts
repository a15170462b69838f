import { each, READ, serviceOnly } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("private.fact_cards", serviceOnly(READ)),
};
