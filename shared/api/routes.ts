import { type Route, route } from "./route.ts";
import { HEALTH_ROUTES } from "./routes/health.ts";
import { TAXONOMY_ROUTES } from "./routes/taxonomy.ts";
import { WIRE_ROUTES } from "./routes/wire.ts";

export const ROUTES: Route[] = [
  ...TAXONOMY_ROUTES,
  ...WIRE_ROUTES,
  ...HEALTH_ROUTES,
  route({
    endpoint: "GET /openapi.json",
    summary: "This document",
    audience: "anyone",
    mediaType: "application/json",
    run: async () => Response.json((await import("./openapi.ts")).describeRoutes(ROUTES)),
  }),
];
