import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { buildCatalog, type Catalog, type Source } from "../shared/catalog/catalog.ts";
import { decodeFile } from "../shared/files/decode.ts";
import { FactloomError, messageOf } from "../shared/platform/errors.ts";
import { readFile } from "./input.ts";

const BUNDLED_CATALOG = fileURLToPath(new URL("../news-sources/catalog.v1.json", import.meta.url));
/** Under the current folder, so that no edit lands in an installed package. In a checkout it is the bundled file. */
export const OWN_CATALOG = "news-sources/catalog.v1.json";
export const MAX_CATALOG_BYTES = 50_000_000;

export function defaultCatalog(): string {
  return existsSync(OWN_CATALOG) ? OWN_CATALOG : BUNDLED_CATALOG;
}

export async function readCatalogFile(path: string): Promise<unknown> {
  const text = decodeFile(await readFile(path, MAX_CATALOG_BYTES));
  try {
    return JSON.parse(text);
  } catch (error) {
    const hint = /^\s*</.test(text) ? "To read OPML, use: factloom catalog import" : messageOf(error);
    throw new FactloomError("bad_catalog", `${path} is not JSON. ${hint}`);
  }
}

/** Writes the sources under a fresh header. If nothing would change but the date, the file is left as it is. */
export function writeCatalogFile(path: string, sources: Source[], previous: Catalog | null): Catalog {
  const catalog = buildCatalog(sources, new Date(), previous?.metadata);
  const header = ({ catalogVersion, catalogChecksum, sourceCount }: Catalog) =>
    `${catalogVersion} ${catalogChecksum} ${sourceCount}`;
  if (previous && existsSync(path) && header(previous) === header(catalog)) return previous;

  try {
    Deno.mkdirSync(dirname(path), { recursive: true });
    // Renamed into place, so that a crash cannot leave half a catalog.
    const destination = existsSync(path) ? Deno.realPathSync(path) : path;
    Deno.writeTextFileSync(
      `${destination}.new`,
      `${JSON.stringify({ $schema: previous?.$schema, ...catalog }, null, 2)}\n`,
    );
    Deno.renameSync(`${destination}.new`, destination);
  } catch (error) {
    throw new FactloomError("bad_file", `Cannot write ${path}: ${messageOf(error)}`);
  }
  return catalog;
}
