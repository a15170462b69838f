import { each, SERVICE } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("public.store_status public.export_articles", SERVICE),
};
