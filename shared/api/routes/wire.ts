import { z } from "zod";
import { outcomeSchema } from "../../ingest/article.ts";
import { ARTICLES_PER_CALL, pushArticles } from "../../ingest/push.ts";
import { isWireToken, requireWire } from "../../ingest/wire-tokens.ts";
import { FactloomError } from "../../platform/errors.ts";
import { hasSecretKey } from "../../platform/http.ts";
import { route } from "../route.ts";
import { BATCH_LIMITS, sourceParams } from "../shapes.ts";

const ARTICLE = "{ url, title, summary?, publisher?, publishedAt?, language?, categories? }. A bad one is skipped.";

export const WIRE_ROUTES = [
  route({
    endpoint: "POST /sources/:id/articles",
    summary: "Push articles to a wire source, with a result for each, in order",
    audience: "wire partners",
    params: sourceParams,
    body: z.object({ articles: z.array(z.unknown().describe(ARTICLE)).max(ARTICLES_PER_CALL) }),
    bodyLimits: BATCH_LIMITS,
    reply: z.object({
      results: z.array(
        z.object({ outcome: z.enum([...outcomeSchema.options, "skipped"]), reason: z.string().optional() }),
      ),
    }),
    // A wire's token is ours and means nothing to the Data API, so this route acts as the service role.
    async admit({ platform, request, params: { id } }) {
      if (await hasSecretKey(request, platform)) return requireWire(platform.db, id);
      const token = /^Bearer (wire_\w+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
      if (token && await isWireToken(platform.db, id, token)) return;
      throw new FactloomError(
        "unauthorized",
        "Send this source's token as a bearer token, or the secret key as apikey.",
      );
    },
    run: async ({ platform, params, body }) => ({ results: await pushArticles(platform.db, params.id, body.articles) }),
  }),
];
