import { each, operators, READ, SERVICE, serviceOnly } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("public.news_providers", operators("select update")),
  ...each("private.due_providers", serviceOnly(READ)),
};

export const FUNCTIONS = {
  ...each("public.declare_provider_keys public.claim_provider_request public.record_provider_request", SERVICE),
};
