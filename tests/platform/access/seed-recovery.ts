import { each, OWNER, SIGNED_IN } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("private.selected_seed_jobs private.entries_to_delete", OWNER),
  ...each(
    `private.retry_seed_tasks public.retry_seed_tasks private.preview_seed_rollback public.preview_seed_rollback
     private.begin_seed_rollback public.begin_seed_rollback private.continue_seed_rollback
     public.continue_seed_rollback private.remove_seed_dataset public.remove_seed_dataset`,
    SIGNED_IN,
  ),
};
