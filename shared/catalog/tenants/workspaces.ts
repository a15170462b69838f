import { answerOf, dataOf, type Db } from "../../platform/database.ts";
import type { Erasure } from "./sources.ts";

export const MEMBER_ROLES = ["manager", "reader"] as const;
export type MemberRole = typeof MEMBER_ROLES[number];

export interface Workspace {
  id: string;
  name: string;
  /** The caller's. Null for an operator who is no member. */
  role: MemberRole | null;
  members: number;
  /** Those it has selected, and its own. */
  sources: number;
  customSources: number;
  isBeingErased: boolean;
}

export interface CustomSource {
  /** A feed, or a site whose feed the first poll finds. */
  url: string;
  /** Skips the search for a feed, and with it the site's robots.txt. */
  isFeed?: boolean;
  name?: string;
  /** Of articles that state none. */
  language?: string;
  categories?: string[];
}

export interface Workspaces {
  /** The caller's own. An operator gets all. */
  list(): Promise<Workspace[]>;
  /** For operators. Gives its id. */
  create(name: string): Promise<string>;
  /** For operators. */
  erase(workspace: string): Promise<Erasure>;
  listMembers(workspace: string): Promise<{ email: string; role: MemberRole }[]>;
  /** For operators. With no role, it removes the member. */
  setMember(workspace: string, email: string, role?: MemberRole): Promise<void>;
  /** Gives how many of these catalog sources are new to the workspace. */
  selectSources(workspace: string, sources: string[]): Promise<number>;
  deselectSources(workspace: string, sources: string[]): Promise<number>;
  /** Gives the source's id, which is the catalog's if that has the feed. */
  addSource(workspace: string, source: CustomSource): Promise<string>;
}

export function createWorkspaces(db: Pick<Db, "rpc">): Workspaces {
  return {
    list: () => answerOf(db.rpc("list_workspaces")),
    create: (name) => dataOf(db.rpc("create_workspace", { name })),
    erase: (workspace) => answerOf(db.rpc("erase_workspace", { workspace })),
    listMembers: (workspace) => answerOf(db.rpc("list_workspace_members", { workspace })),
    setMember: (workspace, email, role) => dataOf(db.rpc("set_workspace_member", { workspace, email, role })),
    selectSources: (workspace, sources) => dataOf(db.rpc("select_sources", { workspace, sources })),
    deselectSources: (workspace, sources) => dataOf(db.rpc("deselect_sources", { workspace, sources })),
    addSource: (workspace, { url, isFeed, name, language, categories }) =>
      dataOf(
        db.rpc("add_custom_source", { workspace, url: inAscii(url), is_feed: isFeed, name, language, categories }),
      ),
  };
}

// The database takes only an ASCII host, and is the one to refuse what is no address at all.
function inAscii(url: string): string {
  return URL.parse(url)?.href ?? url;
}
