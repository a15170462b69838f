import { each, OWNER, SIGNED_IN } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("private.seed_drafts", OWNER),
  ...each(
    `private.preview_seed_publication public.preview_seed_publication private.publish_seed_drafts
     public.publish_seed_drafts`,
    SIGNED_IN,
  ),
};
