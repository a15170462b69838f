import { ANYONE, each, readers, SERVICE, SIGNED_IN, WRITE } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("public.fact_record_schemas", readers(WRITE)),
};

export const FUNCTIONS = {
  ...each("private.are_schema_fields", SERVICE),
  ...each("public.get_fact_schema", ANYONE),
  ...each("private.set_fact_schema public.set_fact_schema", SIGNED_IN),
};
