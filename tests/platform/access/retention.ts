import { each, OWNER } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("private.prune_articles", OWNER),
};
