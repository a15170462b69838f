import { each, SERVICE } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("private.plan_catalog_sync private.apply_catalog_sync public.sync_catalog", SERVICE),
};
