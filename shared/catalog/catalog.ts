import { z } from "zod";
import { sha256 } from "../platform/digest.ts";
import { FactloomError } from "../platform/errors.ts";
import { httpUrl } from "../text/links.ts";
import { cleanLine } from "../text/plain-text.ts";

const MAX_PROBLEMS_SHOWN = 20;

const line = z.string().max(300).overwrite(cleanLine).min(1);
const address = z.string().refine((text) => httpUrl(text) !== null, "must be an http or https URL")
  .overwrite((text) => httpUrl(text)?.href ?? text);

/** Parsing a source also normalises it, so the checksum ignores differences that mean nothing. */
export const sourceSchema = z.strictObject({
  id: z.string().max(100).regex(/^[a-z0-9]+(?:[-_.][a-z0-9]+)*$/, "must be lower-case words joined by hyphens"),
  name: line,
  siteUrl: address,
  feedUrl: address,
  type: z.enum(["rss", "scraper", "wire"]),
  tier: z.enum(["wire", "tier1", "tier2", "tier3"]),
  region: line,
  language: z.string().regex(/^[a-z]{2,3}(?:-[a-z0-9]{2,8})*$/i, "must be a language tag such as en or pt-BR"),
  categories: z.array(line.toLowerCase()).max(100).overwrite((labels) => [...new Set(labels)]),
  catalogOrigin: z.enum(["global", "curated"]),
  ingestEnabled: z.boolean(),
  active: z.boolean(),
});

const catalogSchema = z.strictObject({
  $schema: z.string().optional(),
  schemaVersion: z.literal(1),
  catalogVersion: z.string(),
  catalogChecksum: z.string(),
  generatedAt: z.iso.datetime({ offset: true }),
  sourceCount: z.int(),
  metadata: z.record(z.string(), z.json()),
  sources: z.array(sourceSchema),
});

export type Source = z.infer<typeof sourceSchema>;
export type Catalog = z.infer<typeof catalogSchema>;

/** Derives the header from the sources. */
export function buildCatalog(sources: Source[], generatedAt: Date, metadata: Catalog["metadata"] = {}): Catalog {
  const sorted = sources.map((source) => sourceSchema.parse(source)).sort((a, b) => a.id < b.id ? -1 : 1);
  const checksum = sha256(JSON.stringify(sorted));
  return {
    schemaVersion: 1,
    catalogVersion: `v1-${checksum.slice(0, 16)}`,
    catalogChecksum: checksum,
    generatedAt: generatedAt.toISOString(),
    sourceCount: sorted.length,
    metadata,
    sources: sorted,
  };
}

/** Checks the fields of a catalog, but not whether its header is up to date. */
export function parseDraft(document: unknown): Catalog {
  const { data: draft, error } = catalogSchema.safeParse(document);
  if (error) throw badCatalog(error.issues.map(({ path, message }) => `${describePath(document, path)}: ${message}`));
  const repeats = [...repeatsOf(draft.sources, "id"), ...repeatsOf(draft.sources, "feedUrl")];
  if (repeats.length > 0) throw badCatalog(repeats);
  return draft;
}

/** Checks a catalog in full, including its own count, checksum and version. */
export function parseCatalog(document: unknown): Catalog {
  const draft = parseDraft(document);
  const built = buildCatalog(draft.sources, new Date(draft.generatedAt), draft.metadata);
  const stale = (["sourceCount", "catalogChecksum", "catalogVersion"] as const)
    .filter((field) => draft[field] !== built[field])
    .map((field) => `${field} mismatch: the file says ${draft[field]}, but its sources give ${built[field]}`);
  if (stale.length > 0) throw badCatalog([...stale, "After editing the sources, run: factloom catalog build"]);
  return built;
}

function repeatsOf(sources: Source[], field: "id" | "feedUrl"): string[] {
  return [...Map.groupBy(sources, (source) => source[field]).values()]
    .filter((group) => group.length > 1)
    .map((group) => `sources ${group.map(({ id }) => `"${id}"`).join(" and ")} have the same ${field}`);
}

function describePath(document: unknown, path: PropertyKey[]): string {
  const [field, index, ...rest] = path;
  if (field !== "sources" || typeof index !== "number") return path.join(".") || "the file";
  const id = (document as { sources: ({ id?: unknown } | null)[] }).sources[index]?.id;
  return [typeof id === "string" ? `source "${id}"` : `source ${index + 1}`, ...rest].join(", ");
}

function badCatalog(problems: string[]): FactloomError {
  const shown = problems.slice(0, MAX_PROBLEMS_SHOWN);
  if (problems.length > shown.length) shown.push(`and ${problems.length - shown.length} more`);
  return new FactloomError("bad_catalog", ["The catalog is not valid:", ...shown].join("\n  "));
}
