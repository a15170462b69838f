import { createContext, use } from "react";
import { createWorkspaces, type Workspace } from "../../shared/catalog/tenants/workspaces.ts";
import { dataOf } from "../../shared/platform/database.ts";
import { db } from "./client.ts";

export interface Account {
  name: string;
  /** Null for a user who is no operator. */
  role: string | null;
  /** An operator's are all that there are. */
  workspaces: Workspace[];
}

/** Who is looking, and at what. It only decides what is offered: the database checks every call. */
export interface Viewer extends Account {
  isOperator: boolean;
  /** Facts, seeding and aliases. */
  mayEdit: boolean;
  /** Sources, workspaces, the queue and settings. */
  mayRun: boolean;
  memberships: Workspace[];
  /** Whose content is shown. With none, what is shared. */
  workspace?: Workspace;
}

export async function loadAccount(name: string): Promise<Account> {
  const [role, workspaces] = await Promise.all([dataOf(db.rpc("my_operator_role")), createWorkspaces(db).list()]);
  return { name, role, workspaces: workspaces.filter(({ isBeingErased }) => !isBeingErased) };
}

export function viewerOf(account: Account, workspaceId: string | null): Viewer {
  const { role } = account;
  const memberships = account.workspaces.filter((workspace) => workspace.role);
  return {
    ...account,
    isOperator: role !== null,
    mayEdit: role === "super_admin" || role === "editor",
    mayRun: role === "super_admin" || role === "ops",
    memberships,
    workspace: memberships.find(({ id }) => id === workspaceId) ?? (role ? undefined : memberships[0]),
  };
}

export const mayManage = ({ mayRun, workspace }: Viewer) => mayRun || workspace?.role === "manager";

export const ViewerContext = createContext<Viewer | null>(null);
export const useViewer = () => use(ViewerContext)!;
