import { createPostgresConnection } from "@supabase/lite/postgres";
import { FactloomError, messageOf } from "../shared/platform/errors.ts";
import type { LocalDatabase } from "./database.ts";
import { pipelinePreambles } from "./pipelining.ts";

/** What Supabase allows the service role. */
const STATEMENT_TIMEOUT_MS = 8000;
/** Few, because each new session has to plan every function afresh. */
const MAX_SESSIONS = 4;

// lite hands the driver JSON that is already text. The driver would quote it a second time.
const jsonb = {
  to: 3802,
  from: [114, 3802],
  serialize: (value: unknown) => typeof value === "string" ? value : JSON.stringify(value),
  parse: JSON.parse,
};

/** The URL without its credentials and options, for messages. */
export function describePostgres(url: string): string {
  const parsed = URL.parse(url);
  if (!parsed?.protocol.startsWith("postgres")) {
    throw new FactloomError("bad_target", "--db-url takes a URL like postgresql://user@localhost:5432/database.");
  }
  return `${parsed.protocol}//${parsed.host}${parsed.pathname}`;
}

export async function openPostgresDatabase(url: string): Promise<LocalDatabase> {
  const name = describePostgres(url);
  const connection = createPostgresConnection({
    url,
    postgresOptions: {
      max: MAX_SESSIONS,
      types: { jsonb },
      connection: { statement_timeout: STATEMENT_TIMEOUT_MS },
      onnotice() {},
    },
  });
  const sql = connection.driver;
  pipelinePreambles(sql);

  try {
    const [server] = await sql`select to_regrole('supabase_admin') is not null as is_supabase`;
    if (server?.is_supabase) throw new Error("it is a Supabase project. Use --remote for those.");
  } catch (error) {
    await connection.close();
    throw new FactloomError("bad_target", `Cannot use ${name}: ${messageOf(error)}`);
  }

  return {
    connection,
    query: async <Row>(text: string, parameters?: (string | number | null)[]) =>
      [...await sql.unsafe(text, parameters)] as Row[],
    runScript: async (script) => void await sql.unsafe(`set local statement_timeout = 0; ${script}`),
    withSession: (use) => use(),
    async whileSettingUp(setUp) {
      await sql.begin(async (holder) => {
        await holder`set local statement_timeout = 0`;
        await holder`select pg_advisory_xact_lock(hashtext('factloom.set_up'))`;
        await setUp();
      });
    },
    tidy: () => Promise.resolve(),
    close: () => connection.close(),
  };
}
