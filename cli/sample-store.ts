import { z } from "zod";
import { isPortFree } from "../local/loopback.ts";
import { openNewsroom } from "../local/sample/newsroom.ts";
import { dataOf, type Db } from "../shared/platform/database.ts";
import { callSync } from "./functions.ts";
import type { Target } from "./target.ts";

const sampleMetadataSchema = z.object({ sampleOrigin: z.string().regex(/^http:\/\/127\.0\.0\.1:\d+$/) });

/** Where the sample newsroom was last served, if this store's catalog is the sample's. */
export async function sampleOriginOf(db: Db): Promise<string | undefined> {
  const catalog = await dataOf(db.from("latest_catalog").select("metadata").maybeSingle());
  return sampleMetadataSchema.safeParse(catalog?.metadata).data?.sampleOrigin;
}

/**
 * Serves the newsroom for as long as the target is open, and lets this one stack fetch from that one origin.
 * Its functions lose their keys, so that the sample never mixes with real news.
 */
export async function serveSample(target: Target, lastOrigin: string | undefined): Promise<void> {
  if (target.stack) target.stack.outside.secrets = {};
  const lastPort = lastOrigin ? Number(new URL(lastOrigin).port) : 0;
  const isTaken = !isPortFree(lastPort);
  // Several processes can share a Postgres database, and the first is already serving.
  if (lastOrigin && isTaken && !target.store) return void target.stack?.outside.allowedOrigins.push(lastOrigin);

  const newsroom = openNewsroom(isTaken ? 0 : lastPort);
  target.cleanups.defer(newsroom.close);
  target.stack?.outside.allowedOrigins.push(newsroom.origin);
  await callSync(target, { catalog: newsroom.catalog });
}
