import { z } from "zod";
import { answerOf, dataOf, type Db } from "../../platform/database.ts";
import type { Erasure } from "./sources.ts";

export const MEMBER_ROLES = ["manager", "reader"] as const;

export const memberSchema = z.object({ email: z.string(), role: z.enum(MEMBER_ROLES) });

export const workspaceSchema = z.object({
  id: z.uuid(),
  name: z.string(),
  role: z.enum(MEMBER_ROLES).nullable().describe("The caller's. Null for an operator who is no member."),
  members: z.int(),
  sources: z.int().describe("Those it has selected, and its own."),
  customSources: z.int(),
  isBeingErased: z.boolean(),
});

export const customSourceSchema = z.object({
  url: z.string().describe("A feed, or a site whose feed the first poll finds."),
  isFeed: z.boolean().optional().describe("Skips the search for a feed, and with it the site's robots.txt."),
  name: z.string().optional(),
  language: z.string().optional().describe("Of articles that state none."),
  categories: z.array(z.string()).optional(),
});

export type Member = z.infer<typeof memberSchema>;
export type Workspace = z.infer<typeof workspaceSchema>;
export type CustomSource = z.infer<typeof customSourceSchema>;

export interface Workspaces {
  /** The caller's own. An operator gets all. */
  list(): Promise<Workspace[]>;
  /** For operators. Gives its id. */
  create(name: string): Promise<string>;
  /** For operators. */
  erase(workspace: string): Promise<Erasure>;
  listMembers(workspace: string): Promise<Member[]>;
  /** For operators. With no role, it removes the member. */
  setMember(workspace: string, email: string, role?: Member["role"]): Promise<void>;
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
