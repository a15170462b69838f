import type { Outside } from "../shared/platform/guarded-fetch.ts";
import type { Handler } from "../shared/platform/platform.ts";
import { createDataApi, type Keys, readKeys } from "./data-api.ts";
import type { LocalDatabase } from "./database.ts";
import { createFunctions } from "./functions.ts";
import { withCors } from "./gateway-cors.ts";
import { setUpHost } from "./host-setup.ts";
import { type LoopbackServer, serveOnLoopback } from "./loopback.ts";
import { migrate } from "./migrate.ts";
import { readConfig } from "./project-files.ts";
import { loadSchemaCache } from "./schema-cache.ts";
import { startTimer } from "./timer.ts";

/** The stack's address within its own process. Requests for it never touch the network. */
const INNER_URL = "http://stack.localhost";

/** A whole Supabase project in one process. */
export interface Stack {
  database: LocalDatabase;
  keys: Keys;
  outside: Outside;
  innerUrl: string;
  /** Answers any request itself, whatever its host. */
  fetch: typeof fetch;
  /** Serves on loopback, points the schedules at that address, and gives it. Port 0 takes any that is free. */
  listen(port: number): Promise<string>;
  /** Gives the paths that are not Supabase's to this handler. */
  serveOtherPaths(handler: Handler): void;
  startSchedules(): void;
  /** Resolves when no function is at work. */
  settled(): Promise<void>;
  close(): Promise<void>;
}

/** Sets up and migrates the database if need be. The stack then owns it, and closes it. */
export async function openStack(database: LocalDatabase, outside: Outside): Promise<Stack> {
  try {
    await database.whileSettingUp(async () => {
      await setUpHost(database);
      await migrate(database);
    });
    return await assembleStack(database, outside);
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** The stack over a database that is already migrated. */
export async function assembleStack(database: LocalDatabase, outside: Outside): Promise<Stack> {
  await loadSchemaCache(database);
  const config = readConfig();
  const keys = await readKeys(database);
  const dataApi = withCors(createDataApi(database, keys, config));
  const innerFetch: typeof fetch = (input, init) => route(new Request(input, init));
  const functions = createFunctions(config, {
    apiUrl: INNER_URL,
    apiFetch: innerFetch,
    outside,
    secretKeys: { default: keys.secretKey },
    publishableKey: keys.publishableKey,
  });

  function route(request: Request): Promise<Response> {
    const { pathname } = new URL(request.url);
    if (pathname.startsWith("/functions/v1/")) return functions.handle(request);
    if (/^\/(rest|auth)\/v1(\/|$)/.test(pathname)) return dataApi(request);
    return handleOtherPath(request);
  }

  let handleOtherPath: Handler = () =>
    Promise.resolve(Response.json({ message: "Try /rest/v1, /auth/v1 or /functions/v1." }, { status: 404 }));
  let server: LoopbackServer | undefined;
  let stopTimer: (() => Promise<void>) | undefined;

  return {
    database,
    keys,
    outside,
    innerUrl: INNER_URL,
    fetch: innerFetch,
    async listen(port) {
      server = serveOnLoopback(port, route);
      // Requests left from an earlier run would take the secret key to whoever has that port now.
      await database.query("delete from net.http_request_queue where true");
      await database.query("select public.connect_schedules($1, $2)", [server.origin, keys.secretKey]);
      return server.origin;
    },
    serveOtherPaths(handler) {
      handleOtherPath = handler;
    },
    startSchedules() {
      stopTimer = startTimer(database, outside.fetch);
    },
    settled: functions.settled,
    async close() {
      await stopTimer?.();
      functions.windDown();
      await server?.close();
      await functions.settled();
      await database.tidy();
      await database.close();
    },
  };
}
