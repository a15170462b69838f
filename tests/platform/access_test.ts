import assert from "node:assert/strict";
import { setUpHost } from "../../local/host-setup.ts";
import { openStack } from "../../local/stack.ts";
import { loopbackOutside } from "../support/network.ts";
import { driveStack } from "../support/project.ts";
import { openTestDatabase } from "../support/stores.ts";

// Everything that anon, authenticated and service_role may do, a file for each migration. What is missing fails here.
const AREAS = await Promise.all(
  [...Deno.readDirSync(new URL("access", import.meta.url))].map(({ name }) => import(`./access/${name}`)),
);
const RELATIONS = Object.assign({}, ...AREAS.map((area) => area.RELATIONS));
const FUNCTIONS = Object.assign({}, ...AREAS.map((area) => area.FUNCTIONS));

const ROLES = ["anon", "authenticated", "service_role"];
const OURS = "nspname in ('public', 'private')";
const EACH_ROLE = `unnest('{${ROLES}}'::text[]) as roles (role)`;

const grantOnNew = (privileges, objects) =>
  `alter default privileges in schema public grant ${privileges} on ${objects} to ${ROLES};`;

// The newer default takes away only the everyday privileges, and PUBLIC may still execute each new function.
const DEFAULT_GRANTS = {
  "grants everything": ["tables", "sequences", "functions"].map((objects) => grantOnNew("all", objects)).join(""),
  "grants next to nothing": grantOnNew("truncate, references, trigger", "tables") + grantOnNew("update", "sequences"),
};

async function relationRights(sql) {
  const rows = await sql(`
    select nspname || '.' || relname as name, role, array_to_string(array(
      select privilege from unnest('{select,insert,update,delete,truncate,references,trigger}'::text[]) privilege
      where has_table_privilege(role, c.oid, privilege)
        or case when privilege in ('select', 'insert', 'update') then has_any_column_privilege(role, c.oid, privilege) end
    ), ' ') as rights
    from pg_class c join pg_namespace n on n.oid = relnamespace, ${EACH_ROLE}
    where ${OURS} and relkind in ('r', 'p', 'v', 'm', 'f')`);
  const rights = {};
  for (const row of rows) rights[row.name] = { ...rights[row.name], ...row.rights && { [row.role]: row.rights } };
  return rights;
}

async function functionRights(sql) {
  const rows = await sql(`
    select nspname || '.' || proname as name,
      array(select role from ${EACH_ROLE} where has_function_privilege(role, p.oid, 'execute')) as roles
    from pg_proc p join pg_namespace n on n.oid = pronamespace where ${OURS}`);
  assert.equal(new Set(rows.map(({ name }) => name)).size, rows.length, "an overload would hide behind its name");
  return Object.fromEntries(rows.map(({ name, roles }) => [name, roles]));
}

const RELATION = `pg_class c join pg_namespace n on n.oid = relnamespace where ${OURS}`;
const FUNCTION = `pg_proc p join pg_namespace n on n.oid = pronamespace where ${OURS}`;

/** Each query lists the objects that break a rule. */
const RULES = {
  "every table has row-level security": `select relname from ${RELATION} and relkind = 'r' and not relrowsecurity`,
  "every view runs as its caller":
    `select relname from ${RELATION} and relkind = 'v' and not coalesce('security_invoker=true' = any (reloptions), false)`,
  "no sequence is granted": `select relname from ${EACH_ROLE}, ${RELATION}
    and case relkind when 'S' then has_sequence_privilege(role, c.oid, 'usage, select, update') end`,
  "no exposed function runs as its owner": `select proname from ${FUNCTION} and nspname = 'public' and prosecdef`,
  "every function fixes its search path":
    `select proname from ${FUNCTION} and not coalesce('search_path=""' = any (proconfig), false)`,
  "every table and view has a comment":
    `select relname from ${RELATION} and relkind in ('r', 'v') and obj_description(c.oid, 'pg_class') is null`,
  "every exposed function has a comment":
    `select proname from ${FUNCTION} and nspname = 'public' and obj_description(p.oid, 'pg_proc') is null`,
  "the queues, secrets and request queue are out of reach": `select nspname from pg_namespace, ${EACH_ROLE}
    where nspname in ('pgmq', 'vault', 'net', 'cron', 'local_stack') and has_schema_privilege(role, oid, 'usage')`,
};

for (const [state, grants] of Object.entries(DEFAULT_GRANTS)) {
  Deno.test(`each role may do exactly what is listed, on a project that by default ${state}`, async () => {
    const database = await openTestDatabase({ migrated: false });
    await database.whileSettingUp(() => setUpHost(database));
    await database.runScript(grants);
    const { stack, sql, column, anon } = driveStack(await openStack(database, loopbackOutside()));
    try {
      // The Data API's first request is when it would widen the grants.
      assert.equal((await anon.from("stories").select()).status, 200);
      assert.deepEqual(await relationRights(sql), RELATIONS);
      assert.deepEqual(await functionRights(sql), FUNCTIONS);
      for (const [rule, query] of Object.entries(RULES)) assert.deepEqual(await column(query), [], rule);
    } finally {
      await stack.close();
    }
  });
}
