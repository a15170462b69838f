import { each, OWNER, SIGNED_IN } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each(
    `private.find_seed_datasets public.find_seed_datasets private.read_seed_dataset public.read_seed_dataset
     private.begin_seed_upload public.begin_seed_upload private.add_seed_entries public.add_seed_entries
     private.change_seed_entries public.change_seed_entries private.remove_seed_entries public.remove_seed_entries
     private.finish_seed_upload public.finish_seed_upload`,
    SIGNED_IN,
  ),
  ...each("private.continue_upload", OWNER),
};
