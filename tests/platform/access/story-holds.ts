import { each, SERVICE } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("private.hold_stories", SERVICE),
};
