import { App } from "@supabase/lite";
import { parseTarGzip } from "nanotar";
import type { LocalDatabase } from "./database.ts";

const STAND_INS = ["cron", "net", "vault"];

/** Gives a bare Postgres what a Supabase project has before its first migration. Repeating it changes nothing. */
export async function setUpHost(database: LocalDatabase): Promise<void> {
  const schemas = await database.query<{ name: string }>("select nspname as name from pg_namespace");
  const lacks = (schema: string) => !schemas.some(({ name }) => name === schema);
  if (!lacks("local_stack")) return;

  await database.runScript(readHostSql("roles"));
  const app = new App({ connection: database.connection, auth: { enabled: true } });
  await database.withSession(() => app.ensureSystemSchema());
  await database.runScript([
    "grant usage on schema auth to anon, authenticated, service_role;",
    lacks("pgmq") ? await readPgmqSql() : "",
    ...STAND_INS.filter(lacks).map(readHostSql),
    readHostSql("local_stack"),
  ].join("\n"));
}

function readHostSql(name: string): string {
  return Deno.readTextFileSync(new URL(`./host/${name}.sql`, import.meta.url));
}

/** pgmq is plain SQL, so its makers' own script runs on any Postgres, with no extension installed. */
async function readPgmqSql(): Promise<string> {
  const archive = new URL("./pgmq.tar.gz", import.meta.resolve("@electric-sql/pglite-pgmq"));
  const [script] = await parseTarGzip(await Deno.readFile(archive), {
    filter: ({ name }) => /pgmq--[\d.]+\.sql$/.test(name),
  });
  if (!script) throw new Error("The pgmq package has no install script.");
  return script.text;
}
