import { ANYONE, each, operators, READ, SERVICE, serviceOnly } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("public.settings", operators("select update")),
  ...each("public.database_size", serviceOnly(READ)),
};

export const FUNCTIONS = {
  ...each(
    "private.whole_setting private.is_on private.database_megabytes private.ingestion_is_paused private.host_of",
    SERVICE,
  ),
  ...each("private.caller_may_read_shared", ANYONE),
};
