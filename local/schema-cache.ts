import type { LocalDatabase } from "./database.ts";

/** Any change to the schema writes or deletes a row in one of these catalogs. */
const SCHEMA_STAMP = `(
  select md5(string_agg(stamp, ' ')) from (${
  ["pg_class", "pg_attribute", "pg_proc", "pg_constraint", "pg_type", "pg_rewrite"]
    .map((catalog) => `select count(*) || ':' || max(xmin::text::bigint) as stamp from pg_catalog.${catalog}`)
    .join(" union all ")
}) stamps)`;

/** Lets the Data API start from what it learned of the schema last time, which saves each command about 0.15 s. */
export async function loadSchemaCache(database: LocalDatabase): Promise<void> {
  const { connection } = database;
  await connection.clearSchemaCache();
  const [state] = await database.query<{ stamp: string; schema: string | null }>(
    `select now.stamp, schema from ${SCHEMA_STAMP} now (stamp) left join local_stack.schema_cache using (stamp)`,
  );
  if (state?.schema) return void Object.assign(connection, { introspection: JSON.parse(state.schema) });

  const schema = await database.withSession(() => connection.introspect());
  await database.query(
    `with stale as (delete from local_stack.schema_cache where stamp <> $1)
     insert into local_stack.schema_cache values ($1, $2) on conflict do nothing`,
    [state?.stamp ?? "", JSON.stringify(schema)],
  );
}
