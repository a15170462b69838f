import { FactloomError } from "../platform/errors.ts";
import { httpUrl } from "../text/links.ts";
import { type Catalog, catalogSchema, deriveHeader, type Draft, draftSchema } from "./catalog.ts";

/** In an error. `catalog validate` prints them all. */
const MAX_PROBLEMS_SHOWN = 20;

export interface Problem {
  /** Its id or, lacking one, its place in the file as #1. Null for the header. */
  source: string | null;
  field: string | null;
  message: string;
}

/** Everything that is wrong with a catalog: its fields, its repeats, and its own count, checksum and version. */
export function findProblems(document: unknown): Problem[] {
  return examine(document).problems;
}

export function parseCatalog(document: unknown): Catalog {
  const { catalog, problems } = examine(document);
  if (!catalog || problems.length > 0) throw badCatalog(problems);
  return catalog;
}

/** Checks the sources of a catalog, but not whether its header is up to date. */
export function parseDraft(document: unknown): Draft {
  const { data: draft, error } = draftSchema.safeParse(document);
  const problems = [...fieldProblems(document, error?.issues), ...repeats(draft?.sources ?? asWritten(document))];
  if (!draft || problems.length > 0) throw badCatalog(problems);
  return draft;
}

export function describeProblem({ source, field, message }: Problem): string {
  return `${[source && `source "${source}"`, field].filter(Boolean).join(", ") || "the file"}: ${message}`;
}

function examine(document: unknown): { catalog?: Catalog; problems: Problem[] } {
  const { data: catalog, error } = catalogSchema.safeParse(document);
  const sources = catalog?.sources ?? catalogSchema.shape.sources.safeParse(fieldsOf(document).sources).data;
  const written = sources ?? asWritten(document);
  // A broken source has no checksum, but it can be counted.
  const derived = sources ? deriveHeader(sources) : written.length > 0 ? { sourceCount: written.length } : {};
  return {
    catalog,
    problems: [...fieldProblems(document, error?.issues), ...repeats(written), ...staleFields(document, derived)],
  };
}

function fieldProblems(document: unknown, issues: { path: PropertyKey[]; message: string }[] = []): Problem[] {
  return issues.map(({ path, message }) => {
    const [top, index, ...rest] = path;
    if (top !== "sources" || typeof index !== "number") return { source: null, field: path.join(".") || null, message };
    const source = fieldsOf((fieldsOf(document).sources as unknown[])[index]);
    const isMissing = rest.length === 1 && source[String(rest[0])] === undefined;
    return {
      source: labelOf(source, index),
      field: rest.join(".") || null,
      message: isMissing ? "is missing" : message,
    };
  });
}

function repeats(sources: Record<string, unknown>[]): Problem[] {
  return ["id", "feedUrl"].flatMap((field) => {
    const firstPlaces = new Map<unknown, number>();
    return sources.flatMap((source, index) => {
      const first = firstPlaces.get(source[field]);
      if (typeof source[field] === "string" && first === undefined) firstPlaces.set(source[field], index);
      if (first === undefined) return [];
      const other = labelOf(field === "id" ? {} : fieldsOf(sources[first]), first);
      return { source: labelOf(source, index), field, message: `source "${other}" has the same` };
    });
  });
}

function staleFields(document: unknown, derived: Partial<Catalog>): Problem[] {
  const stated = fieldsOf(document);
  return (["sourceCount", "catalogChecksum", "catalogVersion"] as const)
    .filter((field) => field in derived && field in stated && stated[field] !== derived[field])
    .map((field) => ({
      source: null,
      field,
      message: `mismatch: the file says ${stated[field]}, but its sources give ${
        derived[field]
      }. Run: factloom catalog build`,
    }));
}

/** Enough of sources that fail their schema to find the repeats among them. */
function asWritten(document: unknown): Record<string, unknown>[] {
  const { sources } = fieldsOf(document);
  return (Array.isArray(sources) ? sources : []).map(fieldsOf).map(({ id, feedUrl }) => ({
    id,
    feedUrl: typeof feedUrl === "string" ? httpUrl(feedUrl)?.href : undefined,
  }));
}

export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? value as Record<string, unknown> : {};
}

function labelOf({ id }: Record<string, unknown>, index: number): string {
  return typeof id === "string" && id ? id : `#${index + 1}`;
}

function badCatalog(problems: Problem[]): FactloomError {
  const shown = problems.slice(0, MAX_PROBLEMS_SHOWN).map(describeProblem);
  if (problems.length > shown.length) {
    shown.push(`and ${problems.length - shown.length} more. To see them all, run: factloom catalog validate`);
  }
  return new FactloomError("bad_catalog", ["The catalog is not valid:", ...shown].join("\n  "));
}
