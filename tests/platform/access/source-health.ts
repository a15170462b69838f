import { each, operators, READ, SIGNED_IN } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("public.source_health", operators(READ)),
  ...each("private.source_arrivals", operators("select insert update")),
};

export const FUNCTIONS = {
  ...each("private.current_hour", SIGNED_IN),
};
