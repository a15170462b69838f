import { each, OWNER, OWNER_ONLY, SERVICE } from "../../support/rights.ts";

export const RELATIONS = each("private.model_runs", OWNER_ONLY);

export const FUNCTIONS = {
  ...each(
    "private.slots_per_run private.free_model_slots private.has_ready_job private.unpark_jobs private.resume_model_work",
    OWNER,
  ),
  ...each(
    `private.model_runs private.wanted_model_runs private.begin_model_run private.end_model_run private.claim_model_jobs
     private.hold_jobs private.park_jobs private.end_model_pauses public.begin_model_run public.end_model_run
     public.claim_model_jobs public.hold_jobs public.park_jobs public.end_model_pauses`,
    SERVICE,
  ),
};
