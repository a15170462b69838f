import { ANYONE, each, operators, OWNER_ONLY, SERVICE, WRITE } from "../../support/rights.ts";

export const RELATIONS = {
  // Members are shown their own rows too.
  ...each("public.workspaces public.workspace_members", operators(WRITE)),
  ...each("private.my_memberships", OWNER_ONLY),
};

export const FUNCTIONS = {
  ...each("private.visible_workspaces", ANYONE),
  ...each("private.require_reader", SERVICE),
};
