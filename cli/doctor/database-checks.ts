import { z } from "zod";
import bundledCatalog from "../../news-sources/catalog.v1.json" with { type: "json" };
import { counted } from "../output.ts";
import { failed, type Finding, noted, ok, REDEPLOY } from "./check.ts";

const SCHEDULES = [
  "factloom-ingest",
  "factloom-worker",
  "factloom-sync",
  "factloom-icons",
  "factloom-seed-quotas",
  "factloom-prune",
];
/** Some of the schedules run every minute. */
const STALLED_AFTER_SECONDS = 150;

export const diagnosisSchema = z.object({
  extensions: z.record(z.string(), z.enum(["installed", "supplied", "missing"])),
  schedules: z.array(z.object({
    name: z.string(),
    active: z.boolean(),
    lastStatus: z.string().nullable(),
    lastMessage: z.string().nullable(),
    secondsSinceRun: z.number().nullable(),
  })),
  vault: z.object({ url: z.string().nullable(), hasKey: z.boolean() }),
  catalog: z.object({ version: z.string(), origin: z.string(), source_count: z.number() }).nullable(),
  size: z.object({ megabytes: z.number(), ceiling_mb: z.number(), ingestion_is_paused: z.boolean() }),
});

export type Diagnosis = z.infer<typeof diagnosisSchema>;

export function checkExtensions({ extensions }: Diagnosis): Finding {
  const named = (state: string) => Object.keys(extensions).filter((name) => extensions[name] === state).join(", ");
  if (named("missing")) {
    return failed(`Missing: ${named("missing")}.`, "Turn them on in the dashboard, under Database → Extensions.");
  }
  return ok(named("supplied") ? `Supplied by the local stack: ${named("supplied")}.` : `${named("installed")}.`);
}

export function hasTicked({ schedules }: Diagnosis): boolean {
  return schedules.some(({ secondsSinceRun }) => (secondsSinceRun ?? Infinity) < STALLED_AFTER_SECONDS);
}

export function checkSchedules(diagnosis: Diagnosis): Finding {
  const { schedules } = diagnosis;
  const stopped = SCHEDULES.filter((name) => !schedules.some((job) => job.name === name && job.active));
  if (stopped.length > 0) {
    return failed(
      `Missing or switched off: ${stopped.join(", ")}.`,
      "Switch them on under Integrations → Cron, or run the cron.schedule() lines of the schedules migration again.",
    );
  }
  if (!hasTicked(diagnosis)) {
    return failed("pg_cron has run nothing for minutes.", "Restart the database, under Project Settings → General.");
  }
  const failing = schedules.find(({ lastStatus }) => lastStatus === "failed");
  return failing
    ? failed(
      `The last run of ${failing.name} failed: ${failing.lastMessage?.split("\n")[0]}`,
      "Mend that cause. The check passes once the job has run again.",
    )
    : ok(`All ${SCHEDULES.length} are on, and running.`);
}

export function checkVault({ vault }: Diagnosis, projectUrl: string): Finding {
  if (!vault.url || !vault.hasKey) {
    return failed(`${vault.url ? "factloom_secret_key" : "factloom_url"} is missing.`, REDEPLOY);
  }
  // Inside Docker, or behind a custom domain, one project has two addresses.
  return vault.url.replace(/\/+$/, "") === projectUrl
    ? ok("It holds this project's URL and a key.")
    : noted(`The schedules call ${vault.url}, not ${projectUrl}.`, `If that is another project: factloom deploy`);
}

export function checkCatalog({ catalog }: Diagnosis): Finding {
  if (!catalog) return failed("None has been loaded, so there is nothing to poll.", "Run: factloom catalog sync");
  const current = `${catalog.version}, ${counted(catalog.source_count, "source")}, ${catalog.origin}.`;
  return catalog.origin === "bundled" && catalog.version !== bundledCatalog.catalogVersion
    ? failed(`${current} This version of Factloom bundles ${bundledCatalog.catalogVersion}.`, REDEPLOY)
    : ok(current);
}

export function checkSize({ size }: Diagnosis): Finding {
  const { megabytes, ceiling_mb, ingestion_is_paused } = size;
  if (ceiling_mb === 0) return ok(`${megabytes} MB, with no ceiling.`);
  const used = `${megabytes} MB of ${ceiling_mb} MB`;
  const remedy = "Raise size_ceiling_mb if your plan has room, or set article_retention_days (docs/ingest.md).";
  if (ingestion_is_paused) {
    return failed(
      `${used}: ingestion is paused.`,
      `${remedy} After a retention has run, shrink the files with vacuum full.`,
    );
  }
  return megabytes > 0.75 * ceiling_mb ? noted(`${used}. Ingestion pauses at 90%.`, remedy) : ok(`${used}.`);
}
