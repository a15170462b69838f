import { each, SERVICE } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("private.merge_story", SERVICE),
};
