import { z } from "zod";
import type { SupabaseCli } from "./supabase-cli.ts";

/** What a project holds before a deploy. */
export interface Inventory {
  /** As "schema private", "public.stories" or "pgmq.q_extract_facts". */
  objects: string[];
  migrations: { version: string; statements: string[] | null }[];
  functions: string[];
}

const OBJECTS = `
  with spaces as (select oid, nspname from pg_catalog.pg_namespace)
  select 'schema ' || nspname as name from spaces
  union
  select nspname || '.' || name
  from (
    select relnamespace, relname from pg_catalog.pg_class
    union all select pronamespace, proname from pg_catalog.pg_proc
    union all select typnamespace, typname from pg_catalog.pg_type
  ) named (space, name)
  join spaces on spaces.oid = space
  where nspname in ('public', 'private', 'pgmq', 'supabase_migrations')`;

const HISTORY_TABLE = "supabase_migrations.schema_migrations";
const migrationSchema = z.object({ version: z.string(), statements: z.array(z.string()).nullable() });

export async function takeInventory(supabase: SupabaseCli): Promise<Inventory> {
  const objects = (await supabase.query(OBJECTS, z.object({ name: z.string() }))).map(({ name }) => name);
  const migrations = objects.includes(HISTORY_TABLE)
    ? await supabase.query(`select version, to_jsonb(statements) as statements from ${HISTORY_TABLE}`, migrationSchema)
    : [];
  return { objects, migrations, functions: await supabase.listFunctions() };
}
