import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from "zod-openapi";
import { failureSchema } from "./failures.ts";
import { methodAndPath, type Route } from "./route.ts";

export function describeRoutes(routes: Route[]): object {
  const paths: ZodOpenApiPathsObject = {};
  for (const route of routes) {
    const [method, path] = methodAndPath(route);
    Object.assign(paths[path.replaceAll(/:(\w+)/g, "{$1}")] ??= {}, { [method.toLowerCase()]: operationOf(route) });
  }
  return createDocument({
    openapi: "3.1.0",
    info: { title: "Factloom", version: "1" },
    // Relative to this document, since a function is not told the address at which it is reached.
    servers: [{ url: "." }],
    security: [{}, { key: [] }, { token: [] }],
    components: {
      securitySchemes: {
        key: { type: "apiKey", in: "header", name: "apikey", description: "The project's publishable or secret key." },
        token: { type: "http", scheme: "bearer", description: "A signed-in user's access token, or a wire's token." },
      },
    },
    paths,
  });
}

function operationOf(route: Route): ZodOpenApiOperationObject {
  const { summary, audience, params, query, body, reply, mediaType = "application/json" } = route;
  const hasContent = reply || route.mediaType;
  return {
    summary,
    description: `For ${audience}.`,
    tags: methodAndPath(route)[1].split(/[/.]/).slice(1, 2),
    requestParams: { ...params && { path: params }, ...query && { query } },
    requestBody: body && { required: !body.safeParse({}).success, content: { "application/json": { schema: body } } },
    responses: {
      ...hasContent
        ? { 200: { description: "The result.", content: { [mediaType]: reply ? { schema: reply } : {} } } }
        : { 204: { description: "Done." } },
      default: { description: "A failure.", content: { "application/json": { schema: failureSchema } } },
    },
  };
}
