import { sha256 } from "../platform/digest.ts";
import type { FeedItem } from "./feed.ts";

/** In order of how well each survives an edit. The last tells apart any two items that differ at all. */
const ID_CHOICES: ((item: FeedItem) => string)[] = [
  (item) => item.id,
  (item) => item.url ?? "",
  idFromLinkAndTitle,
  (item) => digestOf(item.id, item.url, item.title, item.summary),
];

/** Gives each item the first choice of id that no other item shares. */
export function withUniqueIds(items: FeedItem[]): FeedItem[] {
  const ids = new Map<FeedItem, string>();
  const taken = new Set([""]);
  for (const idOf of ID_CHOICES) {
    for (const [id, [item, rival]] of Map.groupBy(items.filter((item) => !ids.has(item)), idOf)) {
      if (item && !rival && !taken.has(id)) ids.set(item, id);
      taken.add(id);
    }
  }
  return items.map((item) => ({ ...item, id: ids.get(item) ?? item.id }));
}

export function idFromLinkAndTitle(item: FeedItem): string {
  return digestOf(item.url, item.title);
}

function digestOf(...parts: (string | null)[]): string {
  return sha256(parts.join("\n")).slice(0, 32);
}
