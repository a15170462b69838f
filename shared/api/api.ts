import { Hono } from "hono";
import { cors } from "hono/cors";
import { FactloomError } from "../platform/errors.ts";
import { parseInput, readJsonBody } from "../platform/http.ts";
import type { HandlerFactory, Platform } from "../platform/platform.ts";
import { callerOf } from "./caller.ts";
import { failureResponse } from "./failures.ts";
import { refusalForRate } from "./limit-rate.ts";
import { readQuery } from "./read-query.ts";
import { methodAndPath, type Route } from "./route.ts";
import { ROUTES } from "./routes.ts";

const USUAL_BODY_LIMITS = { maxBytes: 100_000 };
const PUBLIC_CACHING = "public, max-age=30";

const api = new Hono<{ Bindings: Platform }>().basePath("/api")
  // Any origin, since rights travel in headers and never in cookies.
  .use(cors({ exposeHeaders: ["retry-after"], maxAge: 7200 }))
  .use(async (context, next) => {
    await next();
    const { headers } = context.res;
    if (!headers.has("cache-control")) headers.set("cache-control", "private, no-store");
    headers.append("vary", "authorization, apikey");
    headers.set("x-content-type-options", "nosniff");
  })
  .use(async ({ env, req }, next) => await refusalForRate(env, req.raw) ?? next())
  .notFound(({ req }) => failureResponse(new FactloomError("not_found", "There is no such route."), req.raw))
  .onError((error, { req }) => failureResponse(error, req.raw));

for (const route of ROUTES) {
  const [method, path] = methodAndPath(route);
  api.on(method, path, async ({ env, req }) => {
    const response = await answer(route, env, req.raw, req.param());
    const mayBeShared = method === "GET" && !route.isNeverCached && !callerOf(req.raw).credential;
    if (mayBeShared) response.headers.set("cache-control", PUBLIC_CACHING);
    return response;
  });
}

export const createApi: HandlerFactory = (platform) => async (request) => await api.fetch(request, platform);

async function answer(
  route: Route,
  platform: Platform,
  request: Request,
  params: Record<string, string>,
): Promise<Response> {
  const call = {
    db: platform.dbAsCaller(request),
    platform,
    request,
    params: route.params && parseInput(params, route.params),
    query: route.query && readQuery(request, route.query),
  };
  await route.admit?.(call);
  const body = route.body && await readJsonBody(request, route.body, route.bodyLimits ?? USUAL_BODY_LIMITS);

  const reply = await route.run({ ...call, body });
  if (reply instanceof Response) return reply;
  if (!route.reply) return new Response(null, { status: 204 });
  if (reply === null) throw new FactloomError("not_found", "There is no such thing, or this caller may not see it.");
  return Response.json(reply);
}
