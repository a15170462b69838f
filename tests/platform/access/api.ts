import { each, OWNER, SIGNED_IN } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("private.find_stalls public.find_stalls", SIGNED_IN),
  ...each("private.work_has_waited_since", OWNER),
};
