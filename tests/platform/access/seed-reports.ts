import { each, operators, READ, SIGNED_IN } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("public.seed_job_reports public.seed_workers public.seed_progress", operators(READ)),
};

export const FUNCTIONS = {
  ...each("private.open_seed_tasks private.count_facts_by_source public.list_seed_entries", SIGNED_IN),
};
