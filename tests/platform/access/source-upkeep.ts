import { each, OWNER, SIGNED_IN } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("private.require_managed_source private.count_deletions", OWNER),
  ...each(
    `private.list_source_health public.list_source_health private.refresh_source public.refresh_source
     private.clean_up public.clean_up`,
    SIGNED_IN,
  ),
};
