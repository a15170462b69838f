import { App } from "@supabase/lite";
import type { Handler } from "../shared/platform/platform.ts";
import { readCapped } from "../shared/platform/read-capped.ts";
import type { LocalDatabase } from "./database.ts";
import type { ProjectConfig } from "./project-files.ts";

const MAX_REQUEST_BYTES = 64_000_000;

export interface Keys {
  publishableKey: string;
  secretKey: string;
  jwtSecret: string;
}

export async function readKeys(database: LocalDatabase): Promise<Keys> {
  const [keys] = await database.query<Keys>(
    `select publishable_key as "publishableKey", secret_key as "secretKey", jwt_secret as "jwtSecret"
     from local_stack.keys`,
  );
  if (!keys) throw new Error("The store has lost its keys.");
  return keys;
}

/** Serves /rest/v1 and /auth/v1. */
export function createDataApi(database: LocalDatabase, keys: Keys, config: ProjectConfig): Handler {
  // Left to find out for itself, lite grants the public everything in each schema that uses row-level security.
  Object.assign(database.connection, { rlsState: "active" });

  const app = new App({
    connection: database.connection,
    api: config.api,
    auth: {
      enabled: true,
      jwt_secret: keys.jwtSecret,
      publishable_key: keys.publishableKey,
      secret_key: keys.secretKey,
      email: { enable_confirmations: false },
    },
    options: { server: { disableStudio: true } },
  });

  return async (request) => {
    // Read first, so that a slow sender does not hold the session.
    const body = request.body && await readCapped(request.body, MAX_REQUEST_BYTES).catch(() => undefined);
    if (body === undefined) return Response.json({ message: "The request is too large." }, { status: 413 });
    const { url, method, headers } = request;
    return database.withSession(() => app.fetch(new Request(url, { method, headers, body })));
  };
}

// lite prints each SQL error with its stack and parameters, although the caller is sent that error anyway.
const printError = console.error;
console.error = (...values) => {
  if (!(values[0] instanceof Error && ("severity" in values[0] || "relation" in values[0]))) printError(...values);
};
