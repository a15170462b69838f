import type { z } from "zod";
import type { Db } from "../platform/database.ts";
import type { Platform } from "../platform/platform.ts";

/** Who a route is for. This only informs the OpenAPI document: the database decides, under the caller's own rights. */
export type Audience =
  | "anyone"
  | "readers"
  | "readers, unless the grading setting keeps it to the service role"
  | "operators"
  | "operators, and members for their workspace"
  | "wire partners";

export interface Call<Params, Query, Body> {
  /** Acts as the caller. */
  db: Db;
  platform: Platform;
  request: Request;
  params: Params;
  query: Query;
  body: Body;
}

export interface Route<Params = unknown, Query = unknown, Body = unknown, Reply = unknown> {
  /** Such as "GET /stories/:id". */
  endpoint: `${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`;
  summary: string;
  audience: Audience;
  params?: z.ZodType<Params> & z.ZodObject;
  query?: z.ZodType<Query> & z.ZodObject;
  body?: z.ZodType<Body>;
  bodyLimits?: { maxBytes: number; maxValues?: number };
  /** Left out, the route answers 204. */
  reply?: z.ZodType<Reply>;
  isNeverCached?: boolean;
  /** For a route that makes its own response. */
  mediaType?: string;
  /** Checks a caller whom the database will not, before their body is read. */
  admit?(call: Omit<Call<Params, Query, Body>, "body">): Promise<unknown>;
  /** Null is a 404. */
  run(call: Call<Params, Query, Body>): PromiseLike<NoInfer<Reply> | Response | null>;
}

/** Ties the types of a route's call and reply to its schemas. */
export function route<Params, Query, Body, Reply>(definition: Route<Params, Query, Body, Reply>): Route {
  return definition;
}

export function methodAndPath({ endpoint }: Route): [method: string, path: string] {
  const space = endpoint.indexOf(" ");
  return [endpoint.slice(0, space), endpoint.slice(space + 1)];
}
