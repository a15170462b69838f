import { buildCatalog, type Catalog } from "../../shared/catalog/catalog.ts";
import { serveOnLoopback } from "../loopback.ts";
import { writeFeeds } from "./feeds.ts";
import { OUTLETS } from "./outlets.ts";

export interface Newsroom {
  origin: string;
  /** Its metadata has `sampleOrigin`, by which a store is known to hold the sample. */
  catalog: Catalog;
  close(): Promise<void>;
}

/** Serves the sample outlets' feeds on loopback. */
export function openNewsroom(port = 0, now = new Date()): Newsroom {
  const feeds = writeFeeds(now);
  const { origin, close } = serveOnLoopback(port, (request) => {
    const feed = feeds.get(new URL(request.url).pathname.slice(1));
    return feed
      ? new Response(feed.body, { headers: { "content-type": feed.type } })
      : new Response(null, { status: 404 });
  });

  const sources = Object.entries(OUTLETS).map(([key, { name, domain, tier, categories }]) => ({
    id: `sample-${key}`,
    name,
    siteUrl: `https://${domain}/`,
    feedUrl: `${origin}/${key}`,
    type: "rss" as const,
    tier,
    region: "Veldmark",
    language: "en",
    categories,
    catalogOrigin: "curated" as const,
    ingestEnabled: true,
    active: true,
  }));
  return { origin, catalog: buildCatalog(sources, now, { sampleOrigin: origin }), close };
}
