import { each, SERVICE } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("private.is_comparable private.conflicting_facts private.review_disputes", SERVICE),
};
