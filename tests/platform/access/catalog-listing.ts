import { ANYONE, each, OWNER } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("private.require_catalog_reader", OWNER),
  ...each("private.catalog_revision private.list_sources public.catalog_revision public.list_sources", ANYONE),
};
