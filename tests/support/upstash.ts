import { Buffer } from "node:buffer";
import { createClient } from "@redis/client";
import { serveOnLoopback } from "../../local/loopback.ts";
import { freePort } from "./postgres-server.ts";

const TOKEN = "token-of-the-stand-in";
const NOT_OVER_REST = /^(?:B[LR]POP|BRPOPLPUSH|BZPOP(?:MIN|MAX)|(?:UN)?WATCH|DISCARD)$/i;
/** The rate limiter's scripts begin with a flag that only Upstash knows. */
const UPSTASH_FLAG = /^\s*#!lua flags=allow-key-locking\n/;

/**
 * A real Redis on loopback, behind as much of Upstash's REST protocol as its clients use here.
 * Give `secrets` to a platform. Set `failure` to "error" or "silence" to play an outage.
 */
export async function startUpstash() {
  const port = freePort();
  const redis = new Deno.Command("redis-server", {
    args: ["--port", String(port), "--bind", "127.0.0.1", "--save", ""],
    stdout: "null",
  }).spawn();
  const client = createClient({ socket: { host: "127.0.0.1", port, reconnectStrategy: 20 } });
  // It is refused until the server listens, and tries again.
  await client.on("error", () => {}).connect();

  const hashesWithoutFlag = new Map();
  async function send([name, ...rest]) {
    if (NOT_OVER_REST.test(name)) throw new Error(`ERR Command is not available: '${name}'`);
    if (/^eval$/i.test(name)) {
      const script = rest[0].replace(UPSTASH_FLAG, "");
      hashesWithoutFlag.set(await sha1(rest[0]), await sha1(script));
      rest[0] = script;
    }
    if (/^evalsha$/i.test(name)) rest[0] = hashesWithoutFlag.get(rest[0]) ?? rest[0];
    return client.sendCommand([name, ...rest]);
  }

  const closing = Promise.withResolvers();
  const server = serveOnLoopback(0, async (request) => {
    if (request.headers.get("authorization") !== `Bearer ${TOKEN}`) return refusal("Unauthorized", 401);
    const body = await request.json();
    if (upstash.failure === "error") return refusal("ERR max requests limit exceeded", 400);
    if (upstash.failure === "silence") return closing.promise;

    const encode = request.headers.get("upstash-encoding") === "base64" ? toBase64 : (result) => result;
    const run = (command) => {
      upstash.commands.push(command);
      return send(command.map(String)).then(
        (result) => ({ result: encode(result) }),
        ({ message }) => ({ error: message }),
      );
    };

    const path = new URL(request.url).pathname;
    if (path === "/") return run(body).then((reply) => Response.json(reply, { status: reply.error ? 400 : 200 }));
    if (path !== "/pipeline") return refusal(`The stand-in does not serve ${path}`, 404);
    const replies = [];
    for (const command of body) replies.push(await run(command));
    return Response.json(replies);
  });

  const upstash = {
    secrets: { UPSTASH_REDIS_REST_URL: server.origin, UPSTASH_REDIS_REST_TOKEN: TOKEN },
    /** Every command that came over REST, as its words. */
    commands: [],
    failure: null,
    /** Asks Redis itself. */
    redis: (...words) => client.sendCommand(words.map(String)),
    async [Symbol.asyncDispose]() {
      closing.resolve(new Response());
      await server.close();
      client.destroy();
      redis.kill();
      await redis.status;
    },
  };
  return upstash;
}

const refusal = (error, status) => Response.json({ error }, { status });

async function sha1(text) {
  return Buffer.from(await crypto.subtle.digest("SHA-1", Buffer.from(text))).toString("hex");
}

function toBase64(result) {
  if (Array.isArray(result)) return result.map(toBase64);
  return typeof result === "string" && result !== "OK" ? Buffer.from(result).toString("base64") : result;
}
