import { answerOf, dataOf, type Db } from "../../platform/database.ts";

/** A quiet source is also ok or empty_parse. */
export const HEALTH_FILTERS = ["ok", "failed", "empty_parse", "not_polled", "quiet"] as const;
export type HealthFilter = typeof HEALTH_FILTERS[number];

export interface SourceHealth {
  id: string;
  name: string;
  /** Null for a shared source. */
  workspaceId: string | null;
  active: boolean;
  iconUrl: string | null;
  /** Where it is polled. Only for operators, and for a workspace's managers if it is their own. */
  feedUrl: string | null;
  status: Exclude<HealthFilter, "quiet">;
  /** It answers, but has long had nothing new. */
  isQuiet: boolean;
  lastPollAt: string | null;
  /** Null if nothing polls it. */
  nextPollAt: string | null;
  articles24h: number;
  lastArticleAt: string | null;
  /** The share of all its polls that failed. */
  errorRate: number | null;
  lastErrorCode: string | null;
  lastError: string | null;
}

export interface HealthPage {
  /** Of all pages, whatever status was asked for. */
  totals: Record<HealthFilter, number>;
  sources: SourceHealth[];
  cursor: string | null;
}

export interface Erasure {
  /** If not, the worker finishes it. */
  isFinished: boolean;
}

export interface Sources {
  /** A workspace's sources or, for an operator, all. At most 1,000 to a page. */
  listHealth(
    filter?: { workspace?: string; status?: HealthFilter; cursor?: string | null; limit?: number },
  ): Promise<HealthPage>;
  /** Gives the time from which it will be polled. */
  refresh(source: string): Promise<string>;
  /** Erases all that it has brought. `remove` deletes a workspace's own source as well. */
  erase(source: string, options?: { remove?: boolean }): Promise<Erasure>;
  /** For operators. It counts the rows deleted by table. */
  cleanUp(): Promise<{ sourcesReset: number; rowsDeleted: Record<string, number> }>;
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
