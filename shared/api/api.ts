import { Hono } from "hono";
import { FactloomError } from "../platform/errors.ts";
import { errorResponse } from "../platform/http.ts";
import type { HandlerFactory, Platform } from "../platform/platform.ts";
import { receivePush } from "./wire.ts";

const api = new Hono<{ Bindings: Platform }>().basePath("/api")
  .post("/sources/:id{[\\w.-]+}/articles", ({ env, req }) => receivePush(env, req.param("id"), req.raw))
  .notFound(() => errorResponse(new FactloomError("not_found", "There is no such route.")))
  .onError((error) => errorResponse(error, { isTrusted: false }));

export const createApi: HandlerFactory = (platform) => async (request) => await api.fetch(request, platform);
