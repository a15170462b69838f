import { each, OWNER, SIGNED_IN } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("private.may_manage private.require_manager", OWNER),
  ...each(
    `private.create_workspace private.list_workspaces private.set_workspace_member private.list_workspace_members
     public.create_workspace public.list_workspaces public.set_workspace_member public.list_workspace_members`,
    SIGNED_IN,
  ),
};
