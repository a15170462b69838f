import { sha256 } from "../platform/digest.ts";
import { DEFAULT_LANGUAGE } from "../text/language.ts";
import { httpUrl } from "../text/links.ts";
import type { Source } from "./catalog.ts";

/** Some readers export addresses as feed://host/… or feed:https://host/…. */
export function feedAddress(text: string): URL | null {
  return httpUrl(text.trim().replace(/^feed:(?=https?:)/i, "").replace(/^feed:/i, "http:"));
}

/** A source of which only the feed and perhaps the name are known. */
export function newSource(name: string, url: URL, takenIds: Set<unknown>): Source {
  const slug = slugOf(name) || slugOf(url.hostname);
  return {
    // The suffix depends on the address alone, so that importing in another order seldom changes an id.
    id: takenIds.has(slug) ? `${slug}-${sha256(url.href).slice(0, 8)}` : slug,
    name: name || url.hostname,
    siteUrl: url.origin,
    feedUrl: url.href,
    type: "rss",
    tier: "tier3",
    region: "global",
    language: DEFAULT_LANGUAGE,
    categories: [],
    catalogOrigin: "curated",
    ingestEnabled: false,
    active: true,
  };
}

export function slugOf(name: string): string {
  const words = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().slice(0, 60).match(/[a-z0-9]+/g);
  return words?.join("-") ?? "";
}
