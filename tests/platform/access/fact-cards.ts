import { each, READ, serviceOnly } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("private.cards_of_all_facts private.fact_cards", serviceOnly(READ)),
};
