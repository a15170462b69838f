import type { Handler } from "../shared/platform/platform.ts";

/** Lets pages of any origin call, as Supabase's gateway does. They gain nothing without a key, and no cookie is used. */
export function withCors(handle: Handler): Handler {
  return async (request) => {
    if (!request.headers.has("origin")) return await handle(request);
    const answer = request.method === "OPTIONS" ? new Response(null, { status: 204 }) : await handle(request);
    const response = new Response(answer.body, answer);
    for (const kind of ["allow-origin", "allow-methods", "expose-headers"]) {
      response.headers.set(`access-control-${kind}`, "*");
    }
    response.headers.set("access-control-allow-headers", request.headers.get("access-control-request-headers") ?? "");
    return response;
  };
}
