import { each, operators, OWNER, READ, SERVICE, serviceOnly } from "../../support/rights.ts";

export const RELATIONS = {
  ...each("public.function_runs", operators("select insert update")),
  ...each("public.backlog", serviceOnly(READ)),
};

export const FUNCTIONS = {
  ...each(
    "private.connect_schedules public.connect_schedules private.wake public.begin_run public.finish_run",
    SERVICE,
  ),
  ...each("private.call_function private.wake_sync private.prune_logs", OWNER),
};
