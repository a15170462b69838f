import { each, OWNER, SIGNED_IN } from "../../support/rights.ts";

export const FUNCTIONS = {
  ...each("private.may_manage private.require_manager private.require_shared_sources private.clean_source_url", OWNER),
  ...each(
    `private.create_workspace public.create_workspace private.list_workspaces public.list_workspaces
     private.set_workspace_member public.set_workspace_member private.list_workspace_members public.list_workspace_members
     private.select_sources public.select_sources private.deselect_sources public.deselect_sources
     private.add_custom_source public.add_custom_source`,
    SIGNED_IN,
  ),
};
