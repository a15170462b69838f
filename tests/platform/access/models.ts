import { each, operators, OWNER, OWNER_ONLY, READ, SERVICE, SIGNED_IN } from "../../support/rights.ts";

export const RELATIONS = {
  ...each(
    "public.model_prices public.ai_cost_log public.model_spend public.spend_today public.model_pauses",
    operators(READ),
  ),
  ...each("private.seed_budgets", OWNER_ONLY),
};

export const FUNCTIONS = {
  ...each("private.utc_day private.add_to_spend private.set_seed_budget private.share_of private.spend_limits", OWNER),
  ...each(
    `private.daily_cap private.models_are_on private.turns_models_on private.reserve_model_call
     private.finish_model_call public.reserve_model_call public.finish_model_call`,
    SERVICE,
  ),
  ...each(
    "private.seed_job_spend private.spend_today private.set_model_price public.set_model_price public.spend_by_purpose",
    SIGNED_IN,
  ),
};
