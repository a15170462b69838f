import { createPgliteConnection } from "@supabase/lite/pglite";
import pLimit from "p-limit";
import type { LocalDatabase } from "./database.ts";

const TABLES_TO_TIDY = `
  select relid::regclass::text as name
  from pg_stat_user_tables
  where n_dead_tup + n_mod_since_analyze > 1000 + 0.2 * n_live_tup`;

/** Opens PGlite on a folder. The caller makes sure that no other process has it open. */
export async function openEmbeddedDatabase(folder: string): Promise<LocalDatabase> {
  const connection = await createPgliteConnection({ url: folder });
  const { driver } = connection;

  // PGlite has one session and lite does not queue for it. Two requests at once would share a transaction, and the
  // role of whichever came last.
  const oneAtATime = pLimit(1);
  // PGlite also sets the exit code of the whole process, when it starts and whenever a statement fails.
  const withSession: LocalDatabase["withSession"] = (use) => oneAtATime(use).finally(() => Deno.exitCode = 0);
  const query: LocalDatabase["query"] = <Row>(sql: string, parameters?: unknown[]) =>
    withSession(async () => (await driver.query<Row>(sql, parameters)).rows);
  await query("set timezone = 'UTC'");

  return {
    connection,
    query,
    runScript: (sql) => withSession(async () => void await driver.exec(sql)),
    withSession,
    whileSettingUp: (setUp) => setUp(),
    async tidy() {
      await query("select pg_stat_force_next_flush()");
      for (const { name } of await query<{ name: string }>(TABLES_TO_TIDY)) await query(`vacuum (analyze) ${name}`);
    },
    close: () => withSession(() => connection.close()),
  };
}
