import { createClient, type PostgrestSingleResponse, type SupabaseClient } from "@supabase/supabase-js";
import type { Database } from "./database.types.ts";
import { FactloomError } from "./errors.ts";

/** As max_rows in supabase/config.toml. */
const ROW_CAP = 1000;

export type Db = SupabaseClient<Database>;

export function connect(url: string, key: string, fetch: typeof globalThis.fetch, authorization?: string | null): Db {
  return createClient<Database>(url, key, {
    auth: { persistSession: false, autoRefreshToken: false },
    global: { fetch, headers: authorization ? { Authorization: authorization } : {} },
  });
}

/** The data of a query. supabase-js reports failure as a value, which is too easy to overlook. */
export async function dataOf<Data>(
  query: PostgrestSingleResponse<Data> | PromiseLike<PostgrestSingleResponse<Data>>,
): Promise<Data> {
  const { data, error, status } = await query;
  if (error) throw new FactloomError("database", error.message, { cause: { ...error, status } });
  return data;
}

/** The data of an RPC whose answer the generated types know only as JSON. */
export function answerOf<Answer>(call: PromiseLike<PostgrestSingleResponse<unknown>>): Promise<Answer> {
  return dataOf(call) as Promise<Answer>;
}

/** Every row of an ordered query. The Data API cuts a reply short at its row cap, and does not say so. */
export async function allRows<Row>(
  page: (from: number, to: number) => PromiseLike<PostgrestSingleResponse<Row[]>>,
): Promise<Row[]> {
  const rows: Row[] = [];
  while (true) {
    const next = await dataOf(page(rows.length, rows.length + ROW_CAP - 1));
    rows.push(...next);
    if (next.length < ROW_CAP) return rows;
  }
}
