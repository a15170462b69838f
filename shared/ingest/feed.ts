/** What each format is adapted to. Text is plain, but not yet cleaned or checked. */
export interface RawFeed {
  format: "rss" | "atom" | "json" | "sitemap";
  title: string;
  language?: string;
  /** The feed's own idea of where it lives, for relative links when nothing better is known. */
  siteUrl?: string;
  items: RawItem[];
}

export interface RawItem {
  guid: string;
  isCutOff?: boolean;
  /** Candidates for the article's own address, best first. */
  links: (string | undefined)[];
  /** The xml:base values around those links, outermost first. */
  bases?: (string | undefined)[];
  title: string;
  summary: string;
  /** Candidates for the time of publication, best first. */
  dates: string[];
  categories: string[];
}

export interface Feed {
  format: RawFeed["format"];
  title: string;
  language: string | null;
  items: FeedItem[];
  /** Positions count the feed's items from 1. */
  skipped: { position: number; reason: string }[];
}

export interface FeedItem {
  /** Unique in the feed: its GUID where that is, else its link, else something made from its text. */
  id: string;
  url: string | null;
  title: string;
  summary: string;
  publishedAt: string | null;
  categories: string[];
}

/** The Accept header of a request for a feed. */
export const ACCEPT_FEEDS =
  "application/rss+xml, application/atom+xml, application/feed+json, application/xml;q=0.9, */*;q=0.5";
