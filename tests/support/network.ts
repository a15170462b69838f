import { parseNetworks } from "../../shared/platform/address-guard.ts";

export function loopbackFetch(input, init) {
  const { hostname } = new URL(input instanceof Request ? input.url : input);
  if (!/^127(\.\d+){3}$/.test(hostname)) return Promise.reject(new Error(`A test tried to reach ${hostname}.`));
  return fetch(input, init);
}

/** An outside world that is only loopback, and in which no name resolves. */
export function loopbackOutside(overrides = {}) {
  return {
    fetch: loopbackFetch,
    resolveHost: () => Promise.resolve([]),
    allowedNetworks: parseNetworks("127.0.0.0/8"),
    allowedOrigins: [],
    secrets: {},
    ...overrides,
  };
}

/** A web site on loopback. A page is a body, or a function from the request to a response. */
export function serveSite(pages = {}, hostname = "127.0.0.1") {
  const requests = [];
  const server = Deno.serve({ hostname, port: 0, onListen() {} }, (request) => {
    const path = new URL(request.url).pathname;
    requests.push({ path, headers: new Headers(request.headers) });
    const page = pages[path];
    if (page === undefined) return new Response(null, { status: 404 });
    return typeof page === "function" ? page(request) : new Response(page, { headers: { "content-type": "text/xml" } });
  });
  return {
    pages,
    requests,
    url: (path = "") => `http://${hostname}:${server.addr.port}${path}`,
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
}

export async function eventually(check, timeoutMs = 30_000) {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline;) {
    const result = await check();
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error(`Never came true: ${check}`);
}
