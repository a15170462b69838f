import { Buffer } from "node:buffer";
import { lookup } from "node:dns/promises";
import { isAddressAllowed, literalAddress, type Network, parseNetworks } from "./address-guard.ts";
import { FactloomError, messageOf } from "./errors.ts";
import { readSecrets, type Secrets } from "./secrets.ts";

export const FETCH_LIMITS = { timeoutMs: 15_000, maxBytes: 10_000_000, maxRedirects: 5 };

const USER_AGENT = "Factloom/0.1 (feed reader)";
const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);

/** The outside world, and the parts of it that are open although they are not public. */
export interface Outside {
  fetch: typeof fetch;
  resolveHost(name: string): Promise<string[]>;
  allowedNetworks: Network[];
  allowedOrigins: string[];
  /** What opens outside services. */
  secrets: Secrets;
  /** Ends the downloads that are under way. */
  signal?: AbortSignal;
}

export interface Download {
  /** Where the redirects ended. */
  url: string;
  status: number;
  headers: Headers;
  /** Empty unless the status is a success. */
  body: Uint8Array;
}

export type GuardedFetch = (url: string, headers?: Record<string, string>) => Promise<Download>;

export function realOutside(): Outside {
  return {
    fetch,
    resolveHost: async (name) => (await lookup(name, { all: true })).map(({ address }) => address),
    allowedNetworks: parseNetworks(Deno.env.get("FACTLOOM_ALLOW_NETWORKS")),
    allowedOrigins: [],
    secrets: readSecrets(),
  };
}

/** The only way to fetch a URL that came from a source, a page or a user. Its errors never quote the URL. */
export function createGuardedFetch(outside: Outside, limits = FETCH_LIMITS): GuardedFetch {
  async function follow(start: URL, headers: Record<string, string>, signal: AbortSignal): Promise<Download> {
    let url = start;
    for (let hop = 0; hop <= limits.maxRedirects; hop++) {
      await refuseUnlessAllowed(url, outside);
      const response = await outside.fetch(url, { headers, signal, redirect: "manual" });
      if (!response.ok) await response.body?.cancel();
      const location = REDIRECT_STATUSES.has(response.status) && response.headers.get("location");
      if (!location) {
        const body = response.ok ? await readCapped(response.body, limits.maxBytes) : new Uint8Array();
        return { url: url.href, status: response.status, headers: response.headers, body };
      }
      url = parseHttpUrl(location, url);
    }
    throw new FactloomError("too_many_redirects", `It redirects more than ${limits.maxRedirects} times.`);
  }

  return async (url, headers = {}) => {
    const start = parseHttpUrl(url);
    const controller = new AbortController();
    const abort = () => controller.abort();
    outside.signal?.addEventListener("abort", abort);
    // A race as well as an abort, because a DNS look-up takes no signal.
    const deadline = Promise.withResolvers<never>();
    const timer = setTimeout(() => {
      deadline.reject(new FactloomError("timeout", `No complete answer came in ${limits.timeoutMs / 1000} s.`));
      abort();
    }, limits.timeoutMs);
    try {
      return await Promise.race([
        follow(start, { "user-agent": USER_AGENT, ...headers }, controller.signal),
        deadline.promise,
      ]);
    } catch (error) {
      throw error instanceof FactloomError ? error : networkFailure(error);
    } finally {
      clearTimeout(timer);
      outside.signal?.removeEventListener("abort", abort);
    }
  };
}

function parseHttpUrl(text: string, base?: URL): URL {
  const url = URL.parse(text, base);
  if (url?.protocol === "http:" || url?.protocol === "https:") return url;
  throw new FactloomError("blocked", "Only http and https addresses are fetched.");
}

async function refuseUnlessAllowed(url: URL, outside: Outside): Promise<void> {
  if (outside.allowedOrigins.includes(url.origin)) return;
  const literal = literalAddress(url);
  const addresses = literal ? [literal] : await outside.resolveHost(url.hostname).catch(() => []);
  if (addresses.length === 0) throw new FactloomError("dns", `The name ${url.hostname} could not be resolved.`);
  if (!addresses.every((address) => isAddressAllowed(address, outside.allowedNetworks))) {
    throw new FactloomError(
      "blocked",
      `${url.hostname} is not a public address. To fetch from it, add its range to FACTLOOM_ALLOW_NETWORKS.`,
    );
  }
}

/** Reads a body as it is decompressed, and gives up as soon as it passes the cap. */
export async function readCapped(body: ReadableStream<Uint8Array> | null, maxBytes: number) {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > maxBytes) throw new FactloomError("too_large", `It is larger than ${maxBytes / 1e6} MB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

// The runtime's own message quotes the URL, which may carry a key.
function networkFailure(error: unknown): FactloomError {
  const detail = `${messageOf(error)} ${error instanceof Error ? messageOf(error.cause) : ""}`
    .replace(/https?:\/\/\S+/g, "");
  if (/certificate|tls|handshake|corrupt message/i.test(detail)) {
    return new FactloomError("tls", "A secure connection could not be made.");
  }
  return new FactloomError("connection", "The connection was refused or broke off.");
}
