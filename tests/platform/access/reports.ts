import { each, SERVICE } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("public.store_status public.report_facts public.export_articles", SERVICE),
};
