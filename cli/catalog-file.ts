import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { buildCatalog, type Catalog, type Draft, type Source } from "../shared/catalog/catalog.ts";
import { decodeFile } from "../shared/files/decode.ts";
import { FactloomError, messageOf } from "../shared/platform/errors.ts";
import { refuseExcessiveJson } from "../shared/platform/json-limits.ts";
import { readFile } from "./input.ts";
import { command } from "./options.ts";
import { note } from "./output.ts";

const BUNDLED_CATALOG = fileURLToPath(new URL("../news-sources/catalog.v1.json", import.meta.url));
/** Under the current folder, so that no edit lands in an installed package. In a checkout it is the bundled file. */
export const OWN_CATALOG = "news-sources/catalog.v1.json";
export const CATALOG_FILE = `the catalog file (default: ${OWN_CATALOG}, which starts as the bundled one)`;
export const MAX_CATALOG_BYTES = 50_000_000;

/** A command that works on a catalog file, with no store. */
export function fileCommand(name: string, description: string) {
  return command(name, description).option("--catalog <file>", CATALOG_FILE);
}

export async function readCatalogFile(
  path = existsSync(OWN_CATALOG) ? OWN_CATALOG : BUNDLED_CATALOG,
): Promise<unknown> {
  const document = parseJson(path, decodeFile(await readFile(path, MAX_CATALOG_BYTES)));
  refuseExcessiveJson(document);
  return document;
}

function parseJson(path: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const hint = /^\s*[{[]/.test(text) ? messageOf(error) : "To read OPML or CSV, use: factloom catalog import";
    throw new FactloomError("bad_catalog", `${path} is not JSON. ${hint}`);
  }
}

/** Writes the sources under a fresh header. The date stays while the version does, so no change gives the same file. */
export function writeCatalogFile(path = OWN_CATALOG, sources: Source[], previous: Draft | null): Catalog {
  note(`Using ${path}`);
  const catalog = buildCatalog(sources, new Date(), previous?.metadata);
  if (previous?.generatedAt && previous.catalogVersion === catalog.catalogVersion) {
    catalog.generatedAt = previous.generatedAt;
  }
  const text = `${JSON.stringify({ $schema: previous?.$schema, ...catalog }, null, 2)}\n`;

  try {
    if (existsSync(path) && Deno.readTextFileSync(path) === text) return catalog;
    Deno.mkdirSync(dirname(path), { recursive: true });
    // Renamed into place, so that a crash cannot leave half a catalog. Its addresses may carry keys, so its mode stays.
    const destination = existsSync(path) ? Deno.realPathSync(path) : path;
    const mode = existsSync(path) ? Deno.statSync(path).mode ?? undefined : undefined;
    Deno.writeTextFileSync(`${destination}.new`, text, { mode });
    Deno.renameSync(`${destination}.new`, destination);
  } catch (error) {
    throw new FactloomError("bad_file", `Cannot write ${path}: ${messageOf(error)}`);
  }
  return catalog;
}
