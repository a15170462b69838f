import { each, OWNER, SIGNED_IN } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each(
    `private.operator_role public.my_operator_role private.set_operator public.set_operator private.list_operators
     public.list_operators private.change_setting public.change_setting`,
    SIGNED_IN,
  ),
  ...each("private.require_operator private.require_account", OWNER),
};
