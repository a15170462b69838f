import { each, SIGNED_IN } from "../../support/rights.ts";

export const FUNCTIONS = each(
  `private.get_activity private.list_schedules private.get_quote_context
   public.get_activity public.list_schedules public.get_quote_context`,
  SIGNED_IN,
);
