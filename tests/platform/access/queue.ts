import { each, operators, OWNER, OWNER_ONLY, READ, SERVICE, SIGNED_IN } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("private.job_kinds private.job_holds", OWNER_ONLY),
  ...each("public.dead_letters", operators("select delete")),
  ...each("public.queue_depths", operators(READ)),
};

export const FUNCTIONS = {
  ...each("private.add_job_kind private.job_policy private.next_batch_size", OWNER),
  ...each(
    `private.enqueue_jobs private.settle_jobs private.claim_jobs private.fail_jobs private.defer_jobs
     public.enqueue_jobs public.claim_jobs public.fail_jobs public.defer_jobs`,
    SERVICE,
  ),
  ...each("private.queue_depths private.retry_dead_letters public.retry_dead_letters", SIGNED_IN),
};
