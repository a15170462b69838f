import { each, OWNER, SERVICE } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("private.queue_cell_facts", OWNER),
  ...each("public.read_seed_entries public.commit_cell_facts", SERVICE),
};
