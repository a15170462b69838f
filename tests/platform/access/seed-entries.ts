import { each, operators, READ, readers, WRITE } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("public.seed_datasets public.seed_jobs public.seed_entry_queue", operators(WRITE)),
  ...each("public.seed_cell_evidence", operators(READ)),
  ...each("public.super_fact_links", readers(WRITE)),
};
