import { z } from "zod";
import { erasureSchema } from "../../catalog/tenants/sources.ts";
import {
  createWorkspaces,
  customSourceSchema,
  memberSchema,
  workspaceSchema,
} from "../../catalog/tenants/workspaces.ts";
import { route } from "../route.ts";
import { idParams, label, sourceId } from "../shapes.ts";

const MEMBERS = "operators, and members for their workspace";

const CHOICES = [
  { verb: "select", summary: "Have a workspace follow catalog sources", method: "selectSources" },
  { verb: "deselect", summary: "Have a workspace stop following catalog sources", method: "deselectSources" },
] as const;

export const WORKSPACE_ROUTES = [
  route({
    endpoint: "GET /workspaces",
    summary: "The caller's workspaces. An operator gets all",
    audience: MEMBERS,
    reply: z.object({ workspaces: z.array(workspaceSchema) }),
    run: async ({ db }) => ({ workspaces: await createWorkspaces(db).list() }),
  }),
  route({
    endpoint: "POST /workspaces",
    summary: "Create a workspace",
    audience: "operators",
    body: z.strictObject({ name: label }),
    reply: idParams,
    run: async ({ db, body }) => ({ id: await createWorkspaces(db).create(body.name) }),
  }),
  route({
    endpoint: "DELETE /workspaces/:id",
    summary: "Erase a workspace, with all that was derived from it",
    audience: "operators",
    params: idParams,
    reply: erasureSchema,
    run: ({ db, params }) => createWorkspaces(db).erase(params.id),
  }),
  route({
    endpoint: "GET /workspaces/:id/members",
    summary: "A workspace's members",
    audience: MEMBERS,
    params: idParams,
    reply: z.object({ members: z.array(memberSchema) }),
    run: async ({ db, params }) => ({ members: await createWorkspaces(db).listMembers(params.id) }),
  }),
  route({
    endpoint: "POST /workspaces/:id/members",
    summary: "Give a user a role in a workspace or, with null, take it away",
    audience: "operators",
    params: idParams,
    body: z.strictObject({ email: label, role: memberSchema.shape.role.nullable() }),
    run: ({ db, params, body }) => createWorkspaces(db).setMember(params.id, body.email, body.role ?? undefined),
  }),
  route({
    endpoint: "POST /workspaces/:id/sources",
    summary: "Add a source of a workspace's own",
    audience: MEMBERS,
    params: idParams,
    body: customSourceSchema.strict(),
    reply: z.object({
      id: z.string().describe(
        "The catalog's, if that has the feed. If the first poll leads to a catalog feed, that source takes this one's place.",
      ),
    }),
    run: async ({ db, params, body }) => ({ id: await createWorkspaces(db).addSource(params.id, body) }),
  }),
  ...CHOICES.map(({ verb, summary, method }) =>
    route({
      endpoint: `POST /workspaces/:id/sources/${verb}`,
      summary,
      audience: MEMBERS,
      params: idParams,
      body: z.strictObject({ sources: z.array(sourceId) }),
      reply: z.object({ changed: z.int() }),
      run: async ({ db, params, body }) => ({ changed: await createWorkspaces(db)[method](params.id, body.sources) }),
    })
  ),
];
