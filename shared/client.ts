// What the package exports to an app that reads from Factloom with supabase-js.
export type { Database, Enums, Json, Tables } from "./platform/database.types.ts";
export { FactloomError } from "./platform/errors.ts";
export { createReader, type Reader } from "./reading/reader.ts";
export type { Article, Change, Evidence, Fact, Story, WholeStory } from "./reading/shapes.ts";
export { createTaxonomy, type Taxonomy, type TopicCategory } from "./taxonomy/taxonomy.ts";
