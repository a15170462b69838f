import { z } from "zod";
import { FactloomError } from "../../platform/errors.ts";
import { htmlToText } from "../../text/html.ts";
import type { RawFeed, RawItem } from "../feed.ts";
import { MAX_ITEMS_PER_FEED } from "../limits.ts";

const MAX_OBJECTS = 100_000;

// A field of the wrong type costs only that field.
const text = z.string().catch("");

const itemSchema = z.object({
  id: z.union([z.string(), z.number().transform(String)]).catch(""),
  url: text,
  external_url: text,
  title: text,
  summary: text,
  content_text: text,
  content_html: text,
  date_published: text,
  date_modified: text,
  tags: z.array(text).catch([]),
});

const feedSchema = z.object({
  version: z.string().includes("jsonfeed.org"),
  title: text,
  home_page_url: text,
  language: text,
  items: z.array(z.unknown()),
});

const UNREAD: RawItem = { guid: "", links: [], title: "", summary: "", dates: [], categories: [] };

/** JSON Feed 1 and 1.1. */
export function readJsonFeed(source: string): RawFeed | null {
  if (source.split(/[,:[]\s*[{[]/, MAX_OBJECTS + 1).length > MAX_OBJECTS) {
    throw new FactloomError("too_complex", `It has more than ${MAX_OBJECTS} objects and lists.`);
  }
  try {
    const { title, language, home_page_url, items } = feedSchema.parse(JSON.parse(source));
    if (items.length > MAX_OBJECTS) return null;
    const read = (item: unknown, index: number) => {
      const fields = index < MAX_ITEMS_PER_FEED && itemSchema.safeParse(item).data;
      return fields ? readItem(fields) : UNREAD;
    };
    return { format: "json", title, language, siteUrl: home_page_url, items: items.map(read) };
  } catch {
    return null;
  }
}

function readItem(item: z.infer<typeof itemSchema>): RawItem {
  return {
    guid: item.id,
    links: [item.url, item.external_url, /^https?:/i.test(item.id) ? item.id : undefined],
    title: item.title,
    summary: item.summary || item.content_text || htmlToText(item.content_html),
    dates: [item.date_published, item.date_modified],
    categories: item.tags,
  };
}
