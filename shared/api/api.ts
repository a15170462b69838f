import { Hono } from "hono";
import { cors } from "hono/cors";
import { FactloomError } from "../platform/errors.ts";
import { parseInput, readJsonBody } from "../platform/http.ts";
import type { HandlerFactory, Platform } from "../platform/platform.ts";
import { callerOf } from "./caller.ts";
import { failureResponse } from "./failures.ts";
import { refusalForRate } from "./limit-rate.ts";
import { methodAndPath, type Route } from "./route.ts";
import { ROUTES } from "./routes.ts";

const MAX_BODY_BYTES = 100_000;
const PUBLIC_CACHING = "public, max-age=30";

const api = new Hono<{ Bindings: Platform }>().basePath("/api")
  // Any origin, since rights travel in headers and never in cookies.
  .use(cors({ exposeHeaders: ["retry-after"], maxAge: 7200 }))
  .use(async (context, next) => {
    await next();
    const { req: { method, raw }, res: { ok, headers } } = context;
    const isPublic = ok && (method === "GET" || method === "HEAD") && !callerOf(raw).credential;
    if (!headers.has("cache-control")) headers.set("cache-control", isPublic ? PUBLIC_CACHING : "private, no-store");
    headers.append("vary", "authorization, apikey");
    headers.set("x-content-type-options", "nosniff");
  })
  .use(async ({ env, req }, next) => await refusalForRate(env, req.raw) ?? next())
  .notFound(({ req }) => failureResponse(new FactloomError("not_found", "There is no such route."), req.raw))
  .onError((error, { req }) => failureResponse(error, req.raw));

for (const route of ROUTES) {
  const [method, path] = methodAndPath(route);
  api.on(method, path, ({ env, req }) => answer(route, env, req.raw, { params: req.param(), query: req.query() }));
}

export const createApi: HandlerFactory = (platform) => async (request) => await api.fetch(request, platform);

async function answer(
  route: Route,
  platform: Platform,
  request: Request,
  given: { params: unknown; query: unknown },
): Promise<Response> {
  const call = {
    db: platform.dbAsCaller(request),
    platform,
    request,
    params: route.params && parseInput(given.params, route.params),
    query: route.query && parseInput(given.query, route.query),
  };
  await route.admit?.(call);
  const body = route.body && await readJsonBody(request, route.body, route.maxBodyBytes ?? MAX_BODY_BYTES);

  const reply = await route.run({ ...call, body });
  if (reply instanceof Response) return reply;
  if (!route.reply) return new Response(null, { status: 204 });
  if (reply === null) throw new FactloomError("not_found", "There is no such thing, or this caller may not see it.");
  return Response.json(reply);
}
