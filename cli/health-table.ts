import type { HealthPage, SourceHealth } from "../shared/catalog/tenants/sources.ts";
import { columns, counted, details } from "./output.ts";

const minute = (time: string | null) => time ? `${new Date(time).toISOString().slice(0, 16)}Z` : "-";

export function describeHealth({ totals, sources }: Omit<HealthPage, "cursor">): string[] {
  const { ok, failed, empty_parse, not_polled, quiet } = totals;
  const summary = counted(ok + failed + empty_parse + not_polled, "source") +
    details({ ok, failed, "empty parse": empty_parse, "not polled": not_polled }) +
    (quiet > 0 ? `. Answering but quiet: ${quiet.toLocaleString("en")}.` : ".");
  const heading = ["id", "name", "status", "last poll", "next poll", "24 h", "errors", "last error"];
  return sources.length > 0 ? [...columns([heading, ...sources.map(rowOf)]), "", summary] : [summary];
}

function rowOf(source: SourceHealth): (string | number)[] {
  return [
    source.id,
    [...source.name].slice(0, 30).join(""),
    source.active ? source.status.replace("_", " ") + (source.isQuiet ? ", quiet" : "") : "retired",
    minute(source.lastPollAt),
    minute(source.nextPollAt),
    source.articles24h,
    source.errorRate === null ? "-" : `${Math.round(source.errorRate * 100)}%`,
    source.lastError ?? "",
  ];
}
