import { each, SERVICE } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each(
    `private.identify_articles private.insert_articles private.edit_articles private.store_articles private.tally private.count_arrivals
     private.store_wire_articles public.push_articles`,
    SERVICE,
  ),
};
