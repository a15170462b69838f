import { each, operators, readers, WRITE } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("public.seed_datasets public.seed_jobs public.seed_entry_queue", operators(WRITE)),
  ...each("public.super_fact_links", readers(WRITE)),
};
