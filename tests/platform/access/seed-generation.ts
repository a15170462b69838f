import { each, SERVICE, SIGNED_IN } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("private.generate_seed_entries public.generate_seed_entries", SIGNED_IN),
  ...each("public.read_for_generation public.commit_proposed_entries", SERVICE),
};
