import type { ImportedList } from "./add-feeds.ts";
import type { Source } from "./catalog.ts";
import { findHeader, plainHeading } from "./table-header.ts";
import { respell } from "./normalize.ts";

/** The headings that each field goes by, in lower case and without spaces or marks. The likeliest come first. */
const HEADINGS: Record<keyof Source, string[]> = {
  id: ["id"],
  name: "name title feedname feedtitle sourcename source publication publisher outlet text feed".split(" "),
  siteUrl: ["siteurl", "htmlurl", "website", "websiteurl", "site", "homepage"],
  // Found by its contents too.
  feedUrl: [],
  type: ["type"],
  tier: ["tier"],
  region: ["region", "country"],
  language: ["language", "lang"],
  categories: ["categories", "category", "topics", "topic", "folder", "tags"],
  catalogOrigin: ["catalogorigin"],
  ingestEnabled: ["ingestenabled", "enabled"],
  active: ["active"],
};
const FIELDS = Object.keys(HEADINGS) as (keyof Source)[];

/** What a spreadsheet would run as a formula is written with this mark before it. */
const MARKED_AS_TEXT = /^'(?=[=+\-@])/;

export function tableOfSources(sources: Source[]): unknown[][] {
  const rows = sources.map((source) =>
    FIELDS.map((field) => field === "categories" ? source.categories.join("; ") : source[field])
  );
  return [FIELDS, ...rows];
}

export function feedsOfTable(rows: string[][]): ImportedList {
  const { headerIndex, feedColumn } = findHeader(rows);
  const header = rows[headerIndex] ?? [];
  const columns = columnsOf(header.with(feedColumn, "")).set("feedUrl", feedColumn);
  const list: ImportedList = { feeds: [], skipped: [] };

  rows.forEach((row, index) => {
    if (index <= headerIndex || row.every((cell) => cell.trim() === "")) return;
    const cells = [...columns].map(([field, column]) => [field, (row[column] ?? "").replace(MARKED_AS_TEXT, "")]);
    const { feedUrl, categories = [], ...stated } = respell(Object.fromEntries(cells));
    const name = String(stated.name ?? "");
    const skip = (reason: string) => void list.skipped.push({ name: name || `row ${index + 1}`, reason });

    if (row.slice(header.length).some((cell) => cell.trim() !== "")) skip("It has more cells than the header.");
    else if (typeof feedUrl !== "string") skip("It has no feed address.");
    else list.feeds.push({ name, feedUrl, categories: categories as string[], stated });
  });
  return list;
}

function columnsOf(header: string[]): Map<keyof Source, number> {
  const headings = header.map(plainHeading);
  return new Map(FIELDS.flatMap((field) => {
    const heading = HEADINGS[field].find((name) => headings.includes(name));
    return heading ? [[field, headings.indexOf(heading)] as const] : [];
  }));
}
