import { readCsv, writeCsv } from "../files/csv.ts";
import { decodeFile } from "../files/decode.ts";
import { readOpml, writeOpml } from "../files/opml.ts";
import { FactloomError } from "../platform/errors.ts";
import type { ImportedList } from "./add-feeds.ts";
import type { Source } from "./catalog.ts";
import { feedsOfTable, tableOfSources } from "./source-table.ts";

export const LIST_WRITERS = {
  opml: (sources: Source[]) => writeOpml("Factloom sources", sources),
  csv: (sources: Source[]) => writeCsv(tableOfSources(sources)),
};

/** Reads OPML or CSV, whatever the file is called. */
export function readFeedList(bytes: Uint8Array): ImportedList {
  const text = decodeFile(bytes);
  if (text.trim() === "") throw new FactloomError("bad_file", "The file is empty.");
  return /^\s*</.test(text) ? readOpml(text) : feedsOfTable(readCsv(text));
}
