import { lookup } from "node:dns/promises";
import { isAddressAllowed, literalAddress, type Network, parseNetworks } from "./address-guard.ts";
import { FactloomError, messageOf } from "./errors.ts";
import { readCapped } from "./read-capped.ts";
import { readSecrets, type Secrets } from "./secrets.ts";

export const FETCH_LIMITS = { timeoutMs: 15_000, maxBytes: 10_000_000, maxRedirects: 5 };

/** The name that robots.txt knows us by. */
export const ROBOT_NAME = "Factloom";

const USER_AGENT = `${ROBOT_NAME}/0.1 (news feed reader; automated)`;
const PERMANENT_STATUSES = new Set([301, 308]);
/** Of all downloads under way. Two hundred of the largest size would not fit in a worker's memory. */
const MAX_BYTES_HELD = 30_000_000;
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
  /** Where permanent redirects led, if the first was one. */
  movedTo?: string;
  status: number;
  headers: Headers;
  /** Empty unless the status is a success, or errors were asked for. */
  body: Uint8Array;
}

export interface FetchOptions extends Partial<typeof FETCH_LIMITS> {
  headers?: Record<string, string>;
  readsErrors?: boolean;
  /** Called before each hop, which it can refuse by throwing. */
  beforeVisit?(url: URL): Promise<void>;
}

export type GuardedFetch = (url: string, options?: FetchOptions) => Promise<Download>;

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
export function createGuardedFetch(outside: Outside): GuardedFetch {
  let bytesHeld = 0;
  const underWay = new Set<AbortController>();
  outside.signal?.addEventListener("abort", () => underWay.forEach((download) => download.abort()));

  async function read({ body }: Response, maxBytes: number): Promise<Uint8Array> {
    let ownBytes = 0;
    const letGo = () => {
      bytesHeld -= ownBytes;
      ownBytes = 0;
    };
    return await readCapped(body, maxBytes, (bytes) => {
      ownBytes += bytes;
      bytesHeld += bytes;
      if (bytesHeld <= MAX_BYTES_HELD) return;
      letGo();
      throw new FactloomError("no_room", "Too much is being downloaded at once.");
    }).finally(letGo);
  }

  async function follow(
    start: URL,
    options: FetchOptions & typeof FETCH_LIMITS,
    signal: AbortSignal,
  ): Promise<Download> {
    const headers = { "user-agent": USER_AGENT, ...options.headers };
    let url = start;
    let permanentUrl = start;
    for (let hop = 0; hop <= options.maxRedirects; hop++) {
      await refuseUnlessAllowed(url, outside);
      await options.beforeVisit?.(url);
      const response = await outside.fetch(url, { headers, signal, redirect: "manual" });
      const { status } = response;
      const location = REDIRECT_STATUSES.has(status) && response.headers.get("location");
      const isRead = !location && (response.ok || options.readsErrors);
      if (!isRead) await response.body?.cancel();
      if (!location) {
        const body = isRead ? await read(response, options.maxBytes) : new Uint8Array();
        const movedTo = permanentUrl === start ? undefined : permanentUrl.href;
        return { url: url.href, movedTo, status, headers: response.headers, body };
      }
      const next = parseHttpUrl(location, url);
      if (url === permanentUrl && PERMANENT_STATUSES.has(status)) permanentUrl = next;
      url = next;
    }
    throw new FactloomError("too_many_redirects", `It redirects more than ${options.maxRedirects} times.`);
  }

  return async (url, given) => {
    const options = { ...FETCH_LIMITS, ...given };
    const start = parseHttpUrl(url);
    const download = new AbortController();
    underWay.add(download);
    // A race as well as an abort, because a DNS look-up takes no signal.
    const deadline = Promise.withResolvers<never>();
    const timer = setTimeout(() => {
      deadline.reject(
        new FactloomError("timeout", `No complete answer came in ${Math.round(options.timeoutMs / 1000)} s.`),
      );
      download.abort();
    }, options.timeoutMs);
    try {
      return await Promise.race([follow(start, options, download.signal), deadline.promise]);
    } catch (error) {
      throw error instanceof FactloomError ? error : networkFailure(error);
    } finally {
      clearTimeout(timer);
      underWay.delete(download);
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

// The runtime's own message quotes the URL, which may carry a key.
function networkFailure(error: unknown): FactloomError {
  const detail = `${messageOf(error)} ${error instanceof Error ? messageOf(error.cause) : ""}`
    .replace(/https?:\/\/\S+/g, "");
  if (/certificate|tls|handshake|corrupt message/i.test(detail)) {
    return new FactloomError("tls", "A secure connection could not be made.");
  }
  return new FactloomError("connection", "The connection was refused or broke off.");
}
