import { z } from "zod";
import { drain } from "../../cli/drain.ts";
import { callFunction, callSync } from "../../cli/functions.ts";
import { INGEST, WORK } from "../../cli/stages.ts";
import { openStack } from "../../local/stack.ts";
import { pushArticles } from "../../shared/ingest/push.ts";
import { connect, dataOf } from "../../shared/platform/database.ts";
import { createPlatform } from "../../shared/platform/platform.ts";
import { loopbackOutside } from "./network.ts";
import { catalogOf } from "./samples.ts";
import { openTestDatabase } from "./stores.ts";

/** Notes which tables start empty, and copies the others that tests change. */
const NOTE_THE_START = `
  create table original_settings as table settings;
  create table original_providers as table news_providers;
  create function has_rows(name regclass) returns boolean language plpgsql as $$
    declare answer boolean;
    begin execute format('select exists (table %s)', name) into answer; return answer; end $$;
  create table originally_empty as
    select name from (
      select format('%I.%I', schemaname, tablename) from pg_tables where schemaname in ('public', 'private', 'pgmq', 'net') offset 0
    ) tables (name)
    where not has_rows(name::regclass);`;

const EMPTY_THE_STORE = `
  do $$ begin
    execute (
      select 'truncate ' || string_agg(name, ', ') || ' restart identity cascade'
      from originally_empty where name = 'public.workspaces' or has_rows(name::regclass)
    );
  end $$;
  update private.change_horizon set pruned_through = '0';
  delete from news_providers;
  insert into news_providers table original_providers;
  update settings set value = original.value from original_settings original where settings.key = original.key;`;

/** What a test does to a running stack. All of it but `sql` goes through supabase-js and the functions. */
export function driveStack(stack) {
  const { secretKey, publishableKey } = stack.keys;
  const db = connect(stack.innerUrl, secretKey, stack.fetch);
  const target = { url: stack.innerUrl, secretKey, fetch: stack.fetch, db };
  const sql = (text, ...parameters) => stack.database.query(text, parameters);

  return {
    stack,
    db,
    sql,
    anon: connect(stack.innerUrl, publishableKey, stack.fetch),
    /** The first column of each row. */
    column: async (...query) => (await sql(...query)).map((row) => Object.values(row)[0]),
    rpc: (name, args) => dataOf(db.rpc(name, args)),
    call: (name, body) => callFunction(target, name, z.any(), body),
    sync: (...sources) => callSync(target, { catalog: catalogOf(...sources) }),
    work: () => drain(target, WORK),
    async ingest({ force = true } = {}) {
      if (force) await dataOf(db.rpc("make_sources_due"));
      return drain(target, INGEST);
    },
    async push(articles, { source = "wire", tier = "tier3", workspace = null } = {}) {
      const entry = { id: source, name: source, type: "wire", tier, catalog_origin: "custom", workspace_id: workspace };
      await dataOf(db.from("source_catalog_entries").upsert(entry, { onConflict: "id" }));
      return (await pushArticles(db, source, articles)).map(({ outcome }) => outcome);
    },
    /** Imports articles and makes their stories and facts. */
    async publish(articles, options) {
      await this.push(articles, options);
      return this.work();
    },
    async signedInClient() {
      const client = connect(stack.innerUrl, publishableKey, stack.fetch);
      const { error } = await client.auth.signUp({
        email: `${crypto.randomUUID()}@test.example`,
        password: "long enough",
      });
      if (error) throw error;
      return client;
    },
    platform: (meter = { usedMs: 0 }) =>
      createPlatform({
        apiUrl: stack.innerUrl,
        apiFetch: stack.fetch,
        outside: stack.outside,
        meter,
        secretKeys: { default: secretKey },
        waitUntil() {},
      }),
  };
}

/** One stack for the tests of a file, emptied before each. */
export function useProject() {
  const project = {};
  Deno.test.beforeAll(async () => {
    Object.assign(project, driveStack(await openStack(await openTestDatabase(), loopbackOutside())));
    await project.stack.database.runScript(NOTE_THE_START);
  });
  Deno.test.beforeEach(() => project.stack.database.runScript(EMPTY_THE_STORE));
  Deno.test.afterAll(() => project.stack.close());
  return project;
}
