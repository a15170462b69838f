import { each, serviceOnly, SIGNED_IN, WRITE } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("public.seed_topic_quotas", serviceOnly(WRITE)),
};

export const FUNCTIONS = {
  ...each(
    `private.set_seed_quota public.set_seed_quota private.list_seed_quotas public.list_seed_quotas
     private.top_up_topics public.top_up_topics`,
    SIGNED_IN,
  ),
};
