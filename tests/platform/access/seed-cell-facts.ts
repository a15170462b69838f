import { each, OWNER, SERVICE } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("private.queue_cell_facts private.is_stating_cells", OWNER),
  ...each("public.read_seed_entries public.commit_cell_facts", SERVICE),
};
