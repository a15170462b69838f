import { each, OWNER, SIGNED_IN } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("private.require_shared_sources private.clean_source_url", OWNER),
  ...each(
    `private.select_sources private.deselect_sources private.add_custom_source
     public.select_sources public.deselect_sources public.add_custom_source`,
    SIGNED_IN,
  ),
};
