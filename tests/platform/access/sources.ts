import { each, operators, READ, serviceOnly, WRITE } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("public.source_catalog_entries", operators(WRITE)),
  ...each("public.wire_tokens", serviceOnly(WRITE)),
  ...each("public.source_catalog_dataset_versions", operators("select insert update")),
  ...each("public.latest_catalog private.polled_sources", operators(READ)),
};
