// What keeps articles from coming in, told on standard error.
import { dataOf, type Db } from "../shared/platform/database.ts";
import { counted, firstFew, note } from "./output.ts";

export async function noteFailingSources(db: Db): Promise<void> {
  const response = await db.from("source_health").select("id, last_error_code, last_error_message", { count: "exact" })
    .eq("status", "failed").not("next_poll_at", "is", null).order("id").limit(10);
  const failing = await dataOf(response);
  if (failing.length === 0) return;
  const total = response.count ?? failing.length;
  const lines = failing.map((source) => `${source.id}: ${source.last_error_message} (${source.last_error_code})`);
  note([`${counted(total, "feed is", "feeds are")} failing:`, ...firstFew(lines, total)].join("\n"));
}

export async function noteFailingProviders(db: Db): Promise<void> {
  const providers = await dataOf(db.from("news_providers").select().not("message", "is", null).order("name"));
  for (const { name, message, status } of providers) note(`${name}: ${message} (${status})`);
}

/** Says whether it is paused. */
export async function noteIfPaused(db: Db): Promise<boolean> {
  const { megabytes, ceiling_mb, ingestion_is_paused } = await dataOf(db.from("database_size").select().single());
  if (ingestion_is_paused) {
    note(`Ingestion is paused: the database has ${megabytes} MB, and size_ceiling_mb is ${ceiling_mb}.`);
  }
  return Boolean(ingestion_is_paused);
}

export async function noteWhyNothingWasPolled(db: Db): Promise<void> {
  if (await noteIfPaused(db)) return;
  const polled = await dataOf(db.from("source_health").select("id").not("next_poll_at", "is", null).limit(1));
  note(
    polled.length > 0
      ? "No feed is due yet. --force polls them all now."
      : "This store has no feed to poll. Add some with `catalog import --enable`, then `catalog sync`.",
  );
}
