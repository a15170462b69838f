// What the package exports to an app that uses Factloom through supabase-js.
export { createSources, type SourceHealth, type Sources } from "./catalog/tenants/sources.ts";
export { createWorkspaces, type Workspace, type Workspaces } from "./catalog/tenants/workspaces.ts";
export { createQuizzes, type QuizOptions, type Quizzes } from "./challenges/quizzes.ts";
export type { Chain, Challenge, Grade, Question, Quiz, Style } from "./challenges/shapes.ts";
export type { Database, Enums, Json, Tables } from "./platform/database.types.ts";
export { FactloomError } from "./platform/errors.ts";
export { createReader, type Reader } from "./reading/reader.ts";
export type { Article, Change, Evidence, Fact, Story, WholeStory } from "./reading/shapes.ts";
export { createTaxonomy, type Taxonomy, type TopicCategory } from "./taxonomy/taxonomy.ts";
