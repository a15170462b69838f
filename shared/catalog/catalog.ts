import { z } from "zod";
import { sha256 } from "../platform/digest.ts";
import { httpUrl } from "../text/links.ts";
import { cleanLine } from "../text/plain-text.ts";
import { SOURCE_TYPES, TIERS } from "./description.ts";

const line = z.string().max(300).overwrite(cleanLine).min(1);
const address = z.string().transform((text, { issues }) => {
  const url = httpUrl(text);
  if (!url) issues.push({ code: "custom", message: "must be an http or https URL", input: text });
  return url?.href ?? text;
}).meta({ format: "uri" });

/** Parsing a source also normalises it, so the checksum ignores differences that mean nothing. */
export const sourceSchema = z.strictObject({
  id: z.string().max(100).regex(/^[a-z0-9]+(?:[-_.][a-z0-9]+)*$/, "must be lower-case words joined by hyphens"),
  name: line,
  siteUrl: address,
  feedUrl: address.describe("What is polled. No two sources have the same."),
  type: z.enum(SOURCE_TYPES).describe("Any feed, a site with none, or a partner that pushes."),
  tier: z.enum(TIERS).describe("The weight of its articles in a story."),
  region: line.describe("A country's two-letter code, or global."),
  language: z.string().regex(/^[a-zA-Z]{2,3}(?:-[a-zA-Z0-9]{2,8})*$/, "must be a language tag such as en or pt-BR"),
  categories: z.array(line.toLowerCase()).max(100).overwrite((labels) => [...new Set(labels)])
    .describe("Topics or their aliases, the broadest first."),
  catalogOrigin: z.enum(["global", "curated"]),
  ingestEnabled: z.boolean().describe("Whether it is polled even if no tenant has selected it."),
  active: z.boolean().describe("An inactive source is never polled, and cannot be selected."),
});

export const catalogSchema = z.strictObject({
  $schema: z.string().optional(),
  schemaVersion: z.literal(1),
  catalogVersion: z.string().describe("Derived: v1- and the first 16 characters of the checksum."),
  catalogChecksum: z.string().describe("Derived: the SHA-256 of the JSON of the normalised sources, sorted by id."),
  generatedAt: z.iso.datetime({ offset: true }),
  sourceCount: z.int().describe("Derived."),
  metadata: z.record(z.string(), z.json()),
  sources: z.array(sourceSchema),
}).meta({ title: "Factloom source catalog" });

/** A catalog that is being edited: its header may be out of date, or missing. */
export const draftSchema = catalogSchema.partial().required({ sources: true });

export type Source = z.infer<typeof sourceSchema>;
export type Catalog = z.infer<typeof catalogSchema>;
export type Draft = z.infer<typeof draftSchema>;

export function buildCatalog(sources: Source[], generatedAt: Date, metadata: Catalog["metadata"] = {}): Catalog {
  const { sources: sorted, sourceCount, ...identity } = deriveHeader(
    sources.map((source) => sourceSchema.parse(source)),
  );
  return {
    schemaVersion: 1,
    ...identity,
    generatedAt: generatedAt.toISOString(),
    sourceCount,
    metadata,
    sources: sorted,
  };
}

/** What follows from sources that have been through their schema. */
export function deriveHeader(normalised: Source[]) {
  const sources = normalised.toSorted((a, b) => a.id < b.id ? -1 : 1);
  const catalogChecksum = sha256(JSON.stringify(sources));
  return {
    catalogVersion: `v1-${catalogChecksum.slice(0, 16)}`,
    catalogChecksum,
    sourceCount: sources.length,
    sources,
  };
}
