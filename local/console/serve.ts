import { type Context, Hono } from "hono";
import { timingSafeEqual } from "hono/utils/buffer";
import { getMimeType } from "hono/utils/mime";
import { FactloomError } from "../../shared/platform/errors.ts";
import { errorResponse } from "../../shared/platform/http.ts";
import type { Stack } from "../stack.ts";
import { buildConsole, type ConsoleFiles, securityPolicyOf } from "./build.ts";
import { removeLocalOperators, signInLocalOperator } from "./local-operators.ts";
import { createTickets } from "./tickets.ts";

export interface ServedConsole {
  /** A link that signs one browser in as a super_admin. */
  issueLink(): string;
  close(): Promise<void>;
}

/** Serves the console under /console/ of a stack that listens at `url`. It is built when it is first asked for. */
export async function serveConsole(stack: Stack, url: string): Promise<ServedConsole> {
  await removeLocalOperators(stack);
  const project = { url, publishableKey: stack.keys.publishableKey, isLocal: true };
  const tickets = createTickets();
  // In the fragment, which a browser sends to no server and puts in no Referer.
  const issueLink = () => `${url}/console/#ticket=${tickets.issue()}`;
  let files: Promise<ConsoleFiles> | undefined;

  async function sendFile(context: Context) {
    const name = context.req.param("name") ?? "index.html";
    const file = (await (files ??= buildConsole(project))).get(name);
    return file ? context.body(file, 200, { "content-type": getMimeType(name) ?? "text/plain" }) : context.notFound();
  }

  const app = new Hono()
    .onError((error) => errorResponse(error))
    .use(async (context, next) => {
      // A page that has pointed its own name at this machine is sent away with nothing.
      if (new URL(context.req.url).host !== new URL(url).host) return context.redirect(`${url}/console/`);
      await next();
      context.header("content-security-policy", `${securityPolicyOf(project)}; frame-ancestors 'none'`);
      context.header("cross-origin-resource-policy", "same-origin");
      context.header("x-content-type-options", "nosniff");
      context.header("cache-control", "no-store");
    })
    .post("/console/links", async (context) => {
      if (await timingSafeEqual(context.req.header("apikey") ?? "", stack.keys.secretKey)) {
        return context.json({ link: issueLink() });
      }
      throw new FactloomError("unauthorized", "Send the secret key in the apikey header.");
    })
    .post("/console/sessions", async (context) => {
      if (tickets.redeem(context.req.header("ticket") ?? "")) return context.json(await signInLocalOperator(stack));
      throw new FactloomError("unauthorized", "This link has been used, or has expired.");
    })
    .get("/console/", sendFile)
    .get("/console/:name", sendFile)
    .on("GET", ["/", "/console"], (context) => context.redirect("/console/"));

  stack.serveOtherPaths(async (request) => await app.fetch(request));
  return { issueLink, close: () => removeLocalOperators(stack) };
}
