import { z } from "zod";
import { ARTICLES_PER_CALL, pushArticles } from "../ingest/push.ts";
import { isWireToken, requireWire } from "../ingest/wire-tokens.ts";
import { FactloomError } from "../platform/errors.ts";
import { hasSecretKey, readJsonBody } from "../platform/http.ts";
import type { Platform } from "../platform/platform.ts";

const pushSchema = z.object({ articles: z.array(z.unknown()).max(ARTICLES_PER_CALL) });

/** Stores a push in one transaction, and answers with a result for each item, in order. */
export async function receivePush(platform: Platform, source: string, request: Request): Promise<Response> {
  const { db } = platform;
  const token = /^Bearer (wire_\w+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
  if (await hasSecretKey(request, platform)) await requireWire(db, source);
  else if (!token || !await isWireToken(db, source, token)) {
    throw new FactloomError("unauthorized", "Send this source's token as a bearer token, or the secret key as apikey.");
  }

  const { articles } = await readJsonBody(request, pushSchema);
  return Response.json({ results: await pushArticles(db, source, articles) });
}
