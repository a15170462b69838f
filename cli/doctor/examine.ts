import { declareKeys } from "../../shared/ingest/providers/ask-due-providers.ts";
import { dataOf } from "../../shared/platform/database.ts";
import { inspectServices } from "../../shared/platform/services.ts";
import { note } from "../output.ts";
import type { Target } from "../target.ts";
import { waitFor } from "../wait.ts";
import { type Check, failed, type Finding, noted, ok, REDEPLOY } from "./check.ts";
import {
  checkCatalog,
  checkExtensions,
  checkSchedules,
  checkSize,
  checkVault,
  type Diagnosis,
  diagnosisSchema,
  hasTicked,
} from "./database-checks.ts";
import { checkModels } from "./model-check.ts";
import { probeFunctions } from "./probes.ts";
import { checkNewsKeys, checkUpstash } from "./service-checks.ts";

const NEXT_TICK_WITHIN_MS = 70_000;

export async function examine(target: Target): Promise<Check[]> {
  const { data, error, status } = await target.db.rpc("diagnose");
  if (error) return [{ name: "project", ...explainRefusal(target, status, error.message) }];

  const diagnosis = diagnosisSchema.parse(data);
  if (target.stack) await declareKeys({ db: target.db, secrets: target.stack.outside.secrets });
  const { services, ...running } = target.stack
    ? {
      schedules: noted("They run only while `factloom start` does."),
      services: await inspectServices(target.stack.outside),
    }
    : await examineRunning(target, diagnosis);

  const findings: Record<string, Finding> = {
    project: ok(`${target.name} accepts the secret key.`),
    extensions: checkExtensions(diagnosis),
    ...running,
    catalog: checkCatalog(diagnosis),
    size: checkSize(diagnosis),
    ...services && {
      upstash: checkUpstash(services),
      keys: checkNewsKeys(services, await dataOf(target.db.from("news_providers").select().order("name"))),
      models: await checkModels(target, services),
    },
  };
  return Object.entries(findings).map(([name, finding]) => ({ name, ...finding }));
}

async function examineRunning({ db, url }: Target, diagnosis: Diagnosis) {
  const vault = checkVault(diagnosis, url);
  const canCall = vault.status !== "fail" && diagnosis.extensions.pg_net !== "missing";
  const probed = canCall ? await probeFunctions(db) : { services: undefined };

  let latest = diagnosis;
  if (!hasTicked(latest) && latest.schedules.some(({ active }) => active)) {
    note("Waiting up to a minute for the schedules to run…");
    await waitFor(
      async () => hasTicked(latest = diagnosisSchema.parse(await dataOf(db.rpc("diagnose")))),
      NEXT_TICK_WITHIN_MS,
    );
  }
  return { schedules: checkSchedules(latest), vault, ...probed };
}

function explainRefusal({ url }: Target, status: number, message: string): Finding {
  if (status === 0) {
    return failed(`${url} could not be reached.`, "Check SUPABASE_URL, and that the project is not paused.");
  }
  if (status === 404) return failed("Factloom is not installed here.", REDEPLOY);
  if (status === 401 || status === 403) {
    return failed(
      "The key was refused.",
      "Set SUPABASE_SECRET_KEY to a key of this project that starts with sb_secret_.",
    );
  }
  return failed(`It answered ${status}: ${message}`, "See the project's logs in the dashboard.");
}
