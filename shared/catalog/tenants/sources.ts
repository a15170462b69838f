import { z } from "zod";
import { answerOf, dataOf, type Db } from "../../platform/database.ts";

const statusSchema = z.enum(["ok", "failed", "empty_parse", "not_polled"]);
export const HEALTH_STATES = [...statusSchema.options, "quiet"] as const;

export const healthFilterSchema = z.object({
  workspace: z.uuid().optional().describe("Only its sources. With none, all: that is for operators."),
  status: z.enum(HEALTH_STATES).optional().describe("A quiet source is also ok or empty_parse."),
  cursor: z.string().nullish().describe("From the page before."),
  limit: z.int().optional().describe("At most 1,000."),
});

export const sourceHealthSchema = z.object({
  id: z.string(),
  name: z.string(),
  workspaceId: z.uuid().nullable().describe("Null for a shared source."),
  active: z.boolean(),
  iconUrl: z.string().nullable(),
  feedUrl: z.string().nullable().describe(
    "Where it is polled. Only for operators, and for managers if it is their own.",
  ),
  status: statusSchema,
  isQuiet: z.boolean().describe("It answers, but has long had nothing new."),
  lastPollAt: z.string().nullable(),
  nextPollAt: z.string().nullable().describe("Null if nothing polls it."),
  articles24h: z.int(),
  lastArticleAt: z.string().nullable(),
  errorRate: z.number().nullable().describe("The share of all its polls that failed."),
  lastErrorCode: z.string().nullable(),
  lastError: z.string().nullable(),
});

export const healthPageSchema = z.object({
  totals: z.record(z.enum(HEALTH_STATES), z.int()).describe("Of all pages, whatever status was asked for."),
  sources: z.array(sourceHealthSchema),
  cursor: z.string().nullable(),
});

export const erasureSchema = z.object({ isFinished: z.boolean().describe("If not, the worker finishes it.") });

export const cleanUpSchema = z.object({
  sourcesReset: z.int(),
  rowsDeleted: z.record(z.string(), z.int()).describe("By table."),
});

export type SourceHealth = z.infer<typeof sourceHealthSchema>;
export type HealthPage = z.infer<typeof healthPageSchema>;
export type Erasure = z.infer<typeof erasureSchema>;

export interface Sources {
  listHealth(filter?: z.infer<typeof healthFilterSchema>): Promise<HealthPage>;
  /** Gives the time from which it will be polled. */
  refresh(source: string): Promise<string>;
  /** Erases all that it has brought. `remove` deletes a workspace's own source as well. */
  erase(source: string, options?: { remove?: boolean }): Promise<Erasure>;
  /** For operators. */
  cleanUp(): Promise<z.infer<typeof cleanUpSchema>>;
}

export function createSources(db: Pick<Db, "rpc">): Sources {
  return {
    listHealth: ({ workspace, status, cursor, limit } = {}) =>
      answerOf(db.rpc("list_source_health", { workspace, status, cursor: cursor ?? undefined, max_count: limit })),
    refresh: (source) => dataOf(db.rpc("refresh_source", { source })),
    erase: (source, { remove } = {}) => answerOf(db.rpc("erase_source", { source, remove })),
    cleanUp: () => answerOf(db.rpc("clean_up")),
  };
}
