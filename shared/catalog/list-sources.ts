import { dataOf, type Db } from "../platform/database.ts";
import { FactloomError, messageOf } from "../platform/errors.ts";
import type { Secrets } from "../platform/secrets.ts";
import { descriptionSchema, type Listing, type SourceFilter } from "./description.ts";
import { byTierAndName, selectSources } from "./select-sources.ts";
import { createSourceCache, type SourceCache } from "./source-cache.ts";

const DATABASE_TIMEOUT_MS = 10_000;

const processCache = createSourceCache();

export interface ListingServices {
  /** Acts as whoever asks. Only an operator may include inactive sources. */
  db: Db;
  secrets?: Secrets;
  now?(): Date;
  cache?: SourceCache;
}

/**
 * The catalog's sources, by tier and name.
 *
 * Each call asks the database for the catalog's revision, which is one row. That checks the caller's rights, and lets
 * a sync end every copy at once, which it could not do by deleting: it runs in another worker.
 */
export async function listSources(services: ListingServices, filter: SourceFilter = {}): Promise<Listing> {
  const listing = await listStored(services, filter.includeInactive ?? false).catch((error) => {
    if (isRefusal(error)) throw error;
    console.error(`The sources could not be read from the database: ${messageOf(error)}`);
    return listBundled("database_failed");
  });
  return { ...listing, sources: selectSources(listing.sources, filter) };
}

async function listStored(
  { db, secrets = {}, now = () => new Date(), cache = processCache }: ListingServices,
  include_inactive: boolean,
): Promise<Listing> {
  const signal = AbortSignal.timeout(DATABASE_TIMEOUT_MS);
  const revision = await dataOf(db.rpc("catalog_revision", { include_inactive }).abortSignal(signal));
  if (!revision) return listBundled("never_synced");

  const key = `factloom:sources:${revision}:${include_inactive ? "all" : "active"}`;
  return cache.read(key, { secrets, now }, async () => {
    const sources = await dataOf(db.rpc("list_sources", { include_inactive }).abortSignal(signal));
    return byTierAndName(descriptionSchema.array().parse(sources));
  });
}

function isRefusal(error: unknown): boolean {
  const { status } = (error instanceof FactloomError && error.cause || {}) as { status?: number };
  return status === 401 || status === 403;
}

async function listBundled(fallback: Listing["fallback"]): Promise<Listing> {
  const { bundledCatalog } = await import("./bundled.ts");
  const sources = bundledCatalog.sources.map((source) =>
    descriptionSchema.parse({ ...source, siteUrl: new URL("/", source.siteUrl).href, iconUrl: null })
  );
  return { from: "bundled", fallback, sources: byTierAndName(sources) };
}
