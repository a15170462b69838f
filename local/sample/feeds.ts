import { escapeXml } from "../../shared/text/xml.ts";
import { EVENTS } from "./events.ts";
import { type Outlet, OUTLETS } from "./outlets.ts";

const MINUTES_BETWEEN_REPORTS = 20;

interface Article {
  title: string;
  text: string;
  url: string;
  category: string;
  date: Date;
}

const FORMATS: Record<Outlet["format"], { type: string; write(outlet: Outlet, articles: Article[]): string }> = {
  rss: {
    type: "application/rss+xml",
    write: ({ name, domain }, articles) =>
      `<?xml version="1.0" encoding="UTF-8"?>
      <rss version="2.0"><channel><title>${escapeXml(name)}</title><link>https://${domain}/</link>
      ${articles.map(rssItem).join("")}</channel></rss>`,
  },
  atom: {
    type: "application/atom+xml",
    write: ({ name, domain }, articles) =>
      `<?xml version="1.0" encoding="UTF-8"?>
      <feed xmlns="http://www.w3.org/2005/Atom"><title>${escapeXml(name)}</title><id>https://${domain}/</id>
      ${articles.map(atomEntry).join("")}</feed>`,
  },
  json: {
    type: "application/feed+json",
    write: ({ name }, articles) =>
      JSON.stringify({ version: "https://jsonfeed.org/version/1.1", title: name, items: articles.map(jsonItem) }),
  },
};

function rssItem({ title, text, url, category, date }: Article): string {
  return `<item><title>${escapeXml(title)}</title><link>${url}?utm_source=rss</link><guid>${url}</guid>
    <pubDate>${date.toUTCString()}</pubDate><category>${escapeXml(category)}</category>
    <description><![CDATA[<p>${escapeXml(text)}</p>]]></description></item>`;
}

function atomEntry({ title, text, url, category, date }: Article): string {
  return `<entry><title>${escapeXml(title)}</title><link href="${url}"/><id>${url}</id>
    <updated>${date.toISOString()}</updated><category term="${escapeXml(category)}"/>
    <summary>${escapeXml(text)}</summary></entry>`;
}

function jsonItem({ title, text, url, category, date }: Article) {
  return { id: url, url, title, content_text: text, date_published: date, tags: [category] };
}

/** Each outlet's feed, by the outlet's key, with its articles dated back from `now`. */
export function writeFeeds(now: Date): Map<string, { type: string; body: string }> {
  const articles = EVENTS.flatMap(({ hoursAgo, category, reports }) =>
    reports.map(([outlet, title, text, domain = OUTLETS[outlet].domain], place) => ({
      outlet,
      title,
      text,
      category,
      url: `https://${domain}/${title.toLowerCase().replace(/\W+/g, "-")}`,
      date: new Date(now.getTime() - (hoursAgo * 60 - place * MINUTES_BETWEEN_REPORTS) * 60_000),
    }))
  );
  return new Map(
    Object.entries(OUTLETS).map(([key, outlet]) => {
      const { type, write } = FORMATS[outlet.format];
      return [key, { type, body: write(outlet, articles.filter((article) => article.outlet === key)) }];
    }),
  );
}
