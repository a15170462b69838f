import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createDataApi, readKeys } from "../../local/data-api.ts";
import { setUpHost } from "../../local/host-setup.ts";
import { serveOnLoopback } from "../../local/loopback.ts";
import { openPostgresDatabase } from "../../local/postgres-database.ts";
import { readConfig } from "../../local/project-files.ts";
import { startTimer } from "../../local/timer.ts";
import { invokeFunction, unpackFunction } from "./edge-functions.ts";
import { loopbackFetch } from "./network.ts";
import { scratchFolder } from "./stores.ts";

export const PROJECT_REF = "abcdefghijklmnopqrst";

/**
 * An empty Supabase project on loopback: a real Postgres behind a mock of the management API and of the gateway.
 * Its functions are whatever was uploaded to it.
 */
export async function openHostedProject(databaseUrl) {
  const cleanups = new AsyncDisposableStack();
  const { path: folder } = cleanups.use(scratchFolder());
  const database = await openPostgresDatabase(databaseUrl);
  cleanups.defer(database.close);
  await database.query("create extension pg_cron with schema pg_catalog").catch(() => {/* Only one database can. */});
  await setUpHost(database);

  const keys = await readKeys(database);
  const dataApi = createDataApi(database, keys, readConfig());
  const project = {
    database,
    keys,
    functions: new Map(),
    secrets: {},
    reachable: ["127.0.0.1"],
    writes: [],
    invocations: [],
  };

  async function manage(request) {
    const { pathname, searchParams } = new URL(request.url);
    const route = `${request.method} ${pathname.replace(`/v1/projects/${PROJECT_REF}`, "")}`;
    const described = (slug) => ({
      id: slug,
      slug,
      name: slug,
      status: "ACTIVE",
      version: 1,
      created_at: 0,
      updated_at: 0,
    });
    const listFunctions = () => [...project.functions.keys()].map(described);

    if (route === "POST /database/query") {
      const { query, read_only } = await request.json();
      if (!read_only) project.writes.push(route);
      return Response.json(await database.query(query), { status: 201 });
    }
    if (request.method !== "GET") project.writes.push(route);
    switch (route) {
      case "GET /api-keys":
        return Response.json([
          { id: "1", name: "default", type: "publishable", api_key: keys.publishableKey },
          { id: "2", name: "default", type: "secret", api_key: keys.secretKey },
        ]);
      case "GET /functions":
        return Response.json(listFunctions());
      case "PUT /functions":
        return Response.json({ functions: listFunctions() });
      case "POST /functions/deploy": {
        const slug = searchParams.get("slug");
        project.functions.set(slug, await unpackFunction(await request.formData(), mkdtempSync(join(folder, slug))));
        await database.connection.clearSchemaCache();
        return Response.json(described(slug), { status: 201 });
      }
      case "POST /secrets":
        for (const { name, value } of await request.json()) project.secrets[name] = value;
        return new Response(null, { status: 201 });
      default:
        return Response.json({ message: "Not found" }, { status: 404 });
    }
  }

  async function invoke(request) {
    const name = new URL(request.url).pathname.split("/")[3];
    if (!project.functions.has(name)) return Response.json({ code: "NOT_FOUND" }, { status: 404 });
    const { response, finished } = await invokeFunction(project.functions.get(name), request, {
      ...project.secrets,
      SUPABASE_URL: gateway.origin,
      SUPABASE_SECRET_KEYS: JSON.stringify({ default: keys.secretKey }),
    }, project.reachable);
    project.invocations.push(finished.then((usage) => ({ name, ...usage })));
    return response;
  }

  const gateway = serveOnLoopback(0, (request) => {
    const { pathname } = new URL(request.url);
    return (pathname.startsWith("/v1/") ? manage : pathname.startsWith("/functions/") ? invoke : dataApi)(request);
  });
  cleanups.defer(gateway.close);
  cleanups.defer(() => Promise.all(project.invocations));

  const profile = join(folder, "profile.yaml");
  writeFileSync(
    profile,
    `name: mock\napi_url: ${gateway.origin}\ndashboard_url: ${gateway.origin}\nproject_host: localhost\n`,
  );

  return Object.assign(project, {
    /** Leads `factloom` and the Supabase CLI here. */
    env: {
      SUPABASE_URL: gateway.origin,
      SUPABASE_DB_URL: databaseUrl,
      SUPABASE_SECRET_KEY: keys.secretKey,
      SUPABASE_ACCESS_TOKEN: `sbp_${"0".repeat(40)}`,
      SUPABASE_PROFILE: profile,
      SUPABASE_HOME: folder,
      DO_NOT_TRACK: "1",
    },
    startSchedules: () => cleanups.defer(startTimer(database, loopbackFetch)),
    [Symbol.asyncDispose]: () => cleanups.disposeAsync(),
  });
}
