import { type Route, route } from "./route.ts";
import { FACT_ROUTES } from "./routes/facts.ts";
import { FEED_ROUTES } from "./routes/feeds.ts";
import { HEALTH_ROUTES } from "./routes/health.ts";
import { OPERATION_ROUTES } from "./routes/operations.ts";
import { QUIZ_ROUTES } from "./routes/quizzes.ts";
import { SEED_ROUTES } from "./routes/seeding.ts";
import { SOURCE_ROUTES } from "./routes/sources.ts";
import { STORY_ROUTES } from "./routes/stories.ts";
import { TAXONOMY_ROUTES } from "./routes/taxonomy.ts";
import { WIRE_ROUTES } from "./routes/wire.ts";
import { WORKSPACE_ROUTES } from "./routes/workspaces.ts";

export const ROUTES: Route[] = [
  ...STORY_ROUTES,
  ...FEED_ROUTES,
  ...FACT_ROUTES,
  ...QUIZ_ROUTES,
  ...TAXONOMY_ROUTES,
  ...SOURCE_ROUTES,
  ...WIRE_ROUTES,
  ...WORKSPACE_ROUTES,
  ...SEED_ROUTES,
  ...OPERATION_ROUTES,
  ...HEALTH_ROUTES,
  route({
    endpoint: "GET /openapi.json",
    summary: "This document",
    audience: "anyone",
    mediaType: "application/json",
    run: async () => Response.json((await import("./openapi.ts")).describeRoutes(ROUTES)),
  }),
];
