import { createSources } from "../../shared/catalog/tenants/sources.ts";
import { createWorkspaces } from "../../shared/catalog/tenants/workspaces.ts";
import { createReader } from "../../shared/reading/reader.ts";
import { rss } from "./samples.ts";

export const feedOf = (...articles) =>
  rss(articles.map(({ title, url, summary, ...more }) => ({ title, link: url, description: summary ?? "", ...more })));

/** What an app holds for one client. */
export const appOf = (db) => ({
  db,
  reader: createReader(db),
  sources: createSources(db),
  workspaces: createWorkspaces(db),
});

export async function signUp(project) {
  const db = await project.signedInClient();
  return { ...appOf(db), email: (await db.auth.getSession()).data.session.user.email };
}

/** A signed-in user, in a new workspace unless one is given. */
export async function tenant(project, { role = "manager", workspace } = {}) {
  const user = await signUp(project);
  workspace ??= await createWorkspaces(project.db).create("Team");
  await createWorkspaces(project.db).setMember(workspace, user.email, role);
  return { ...user, workspace };
}

export async function operator(project, role) {
  const user = await signUp(project);
  await project.rpc("set_operator", { email: user.email, role });
  return user;
}

/** The tables, of any schema, that have a row in which the pattern occurs. */
export async function tablesHolding(project, pattern) {
  const tables = await project.column(
    "select format('%I.%I', schemaname, tablename) from pg_tables where schemaname in ('public', 'private', 'pgmq')",
  );
  const searches = tables.map((table) =>
    `select '${table}' where exists (select from ${table} whole where whole::text ~* $1)`
  );
  return project.column(searches.join(" union all "), pattern);
}
