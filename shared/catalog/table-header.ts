import { FactloomError } from "../platform/errors.ts";

/** The likelier first: beside an RSS column, a URL is the site's. */
const FEED_HEADINGS = [/^(?:rss|atom|xml|feed)+(?:url|link|address)?$/, /^(?:url|link)$/];
const ADDRESS = /^\s*(?:https?|feed):/i;

export function plainHeading(cell: string): string {
  return cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** A heading alone proves little: "RSS" can be a title, and "Feed" can head the names. Addresses must stand below it. */
export function findHeader(rows: string[][]): { headerIndex: number; feedColumn: number } {
  const lastAddressIn = new Map<number, number>();
  rows.forEach((row, index) => row.forEach((cell, column) => ADDRESS.test(cell) && lastAddressIn.set(column, index)));

  let header: ReturnType<typeof findHeader> | undefined;
  for (const [headerIndex, row] of rows.entries()) {
    if (header && ADDRESS.test(row[header.feedColumn] ?? "")) break;
    const feedColumn = headedAsFeeds(row).find((column) => (lastAddressIn.get(column) ?? 0) > headerIndex);
    if (feedColumn !== undefined) header = { headerIndex, feedColumn };
  }
  if (header) return header;
  throw new FactloomError(
    "bad_file",
    "The file is not OPML, and as CSV it has no column headed feedUrl or URL with http or https addresses in it.",
  );
}

function headedAsFeeds(row: string[]): number[] {
  const headings = row.map(plainHeading);
  return FEED_HEADINGS.flatMap((pattern) => headings.flatMap((heading, column) => pattern.test(heading) ? column : []));
}
