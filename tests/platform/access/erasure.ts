import { each, OWNER, SERVICE, SIGNED_IN } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each(
    `private.erasure_batch_size private.erase_dead_letters private.erase_jobs private.reword_after_erasure
     private.erase_articles private.erase_from_source private.erase_from_workspace private.carry_out_erasure`,
    OWNER,
  ),
  ...each("private.continue_erasures public.continue_erasures", SERVICE),
  ...each("private.erase_workspace public.erase_workspace private.erase_source public.erase_source", SIGNED_IN),
};
