import { each, SERVICE } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("private.overruled_quotes", SERVICE),
};
