import type { Connection } from "@supabase/lite";

/** A Postgres that the local stack owns, reached as its superuser. */
export interface LocalDatabase {
  /** For the Data API and Auth. */
  connection: Connection;
  query<Row>(sql: string, parameters?: (string | number | null)[]): Promise<Row[]>;
  /** Runs several statements as one transaction, with no time limit. */
  runScript(sql: string): Promise<void>;
  /** Every use of `connection` goes through this, so that a database with one session can take turns. */
  withSession<Result>(use: () => Promise<Result>): Promise<Result>;
  /** Keeps other processes from setting up the same database meanwhile. */
  whileSettingUp(setUp: () => Promise<void>): Promise<void>;
  /** What autovacuum would do, where there is none. */
  tidy(): Promise<void>;
  close(): Promise<void>;
}
