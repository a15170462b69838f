import { z } from "zod";

/** The weightiest first. */
export const TIERS = ["wire", "tier1", "tier2", "tier3"] as const;
export const SOURCE_TYPES = ["rss", "scraper", "wire"] as const;

/** What any reader may know of a source. An address can carry a key, so it has none but the root of the site. */
export const descriptionSchema = z.object({
  id: z.string(),
  name: z.string(),
  siteUrl: z.string().nullable(),
  iconUrl: z.string().nullable(),
  type: z.enum(SOURCE_TYPES),
  tier: z.enum(TIERS),
  region: z.string(),
  language: z.string(),
  categories: z.array(z.string()),
  ingestEnabled: z.boolean(),
  active: z.boolean(),
});

export const sourceFilterSchema = z.object({
  includeInactive: z.boolean().describe("For operators."),
  ingestEnabledOnly: z.boolean(),
  region: z.string(),
  language: z.string().describe("pt also matches pt-BR."),
  tier: z.enum(TIERS),
  type: z.enum(SOURCE_TYPES),
  category: z.string(),
  search: z.string().describe("Part of the name, the id or the site's address."),
}).partial();

export const listingSchema = z.object({
  from: z.enum(["process", "upstash", "database", "bundled"]),
  fallback: z.enum(["never_synced", "database_failed"]).optional()
    .describe("Why the list is the bundled file's, which may not be this project's."),
  sources: z.array(descriptionSchema),
});

export type SourceDescription = z.infer<typeof descriptionSchema>;
export type SourceFilter = z.infer<typeof sourceFilterSchema>;
export type Listing = z.infer<typeof listingSchema>;
