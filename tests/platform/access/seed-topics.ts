import { each, OWNER, SERVICE, SIGNED_IN } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("private.topic_of_labels", SERVICE),
  ...each("private.match_seed_labels public.match_seed_labels", SIGNED_IN),
  ...each("private.refile_seeded_facts private.refile_seed_entries", OWNER),
};
