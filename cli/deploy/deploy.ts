import { readConfig, readMigrations } from "../../local/project-files.ts";
import type { Catalog } from "../../shared/catalog/catalog.ts";
import { dataOf } from "../../shared/platform/database.ts";
import { FactloomError } from "../../shared/platform/errors.ts";
import { readSecrets, type Secrets } from "../../shared/platform/secrets.ts";
import { changeSetting } from "../../shared/platform/settings.ts";
import { callSync } from "../functions.ts";
import { counted, firstFew, note } from "../output.ts";
import { reach, type Target } from "../target.ts";
import { waitFor } from "../wait.ts";
import { findCollisions, pendingMigrations } from "./collisions.ts";
import { takeInventory } from "./inventory.ts";
import type { Project } from "./project.ts";
import { createSupabaseCli, type SupabaseCli } from "./supabase-cli.ts";

const SCHEMA_RELOADS_WITHIN_MS = 30_000;

/** What a deploy will do. It names secrets, and holds none. */
export interface Plan {
  project: string;
  migrations: string[];
  secrets: string[];
  functions: string[];
  /** A new project, or one whose first deploy stopped before it had a catalog. */
  isNew: boolean;
}

export interface Choices {
  /** Left out, the bundled one, unless the project runs an uploaded one. */
  catalog?: Catalog;
  sizeCeilingMb?: number;
}

/** Looks at the project, changing nothing, and refuses one that is not ours to change. */
export async function prepareDeploy(
  project: Project,
): Promise<{ plan: Plan; carryOut(choices: Choices): Promise<Target> }> {
  const supabase = createSupabaseCli(project);
  const files = readMigrations();
  const functions = Object.entries(readConfig().functions).filter(([, { enabled }]) => enabled).map(([name]) => name);
  const secrets = checkSecrets(readSecrets());

  const inventory = await takeInventory(supabase);
  const collisions = findCollisions(inventory, files, functions);
  if (collisions.length > 0) {
    throw new FactloomError(
      "project_in_use",
      [
        `Nothing was changed. Factloom needs a project of its own, and ${project.ref} collides with it:`,
        ...firstFew(collisions),
      ].join("\n"),
    );
  }

  const target = reach({ url: project.url, secretKey: await chooseSecretKey(supabase) });
  const plan: Plan = {
    project: project.ref,
    migrations: pendingMigrations(inventory, files).map(({ name }) => name),
    secrets: Object.keys(secrets),
    functions,
    isNew: !await currentCatalog(target),
  };

  async function carryOut(choices: Choices): Promise<Target> {
    if (plan.migrations.length > 0) {
      await step(`Pushing ${counted(plan.migrations.length, "migration")}`, supabase.pushMigrations);
    }
    if (plan.secrets.length > 0) await step(`Setting ${plan.secrets.join(", ")}`, () => supabase.setSecrets(secrets));
    await step(`Deploying ${functions.join(", ")}`, () => supabase.deployFunctions(functions));
    await step("Storing the URL and key in Vault", () => connectSchedules(target));
    if (choices.sizeCeilingMb !== undefined) {
      await changeSetting(target.db, "size_ceiling_mb", `${choices.sizeCeilingMb}`);
    }
    await step("Syncing the catalog", () => syncCatalog(target, choices.catalog));
    return target;
  }
  return { plan, carryOut };
}

function step(description: string, work: () => Promise<unknown>): Promise<unknown> {
  note(`${description}…`);
  return work();
}

function checkSecrets(secrets: Secrets): Secrets {
  const [name] = Object.entries(secrets).find(([, value]) => /['"\s]/.test(value)) ?? [];
  if (name) throw new FactloomError("bad_setting", `${name} has a quote or a space in it. Set it to the bare value.`);
  return secrets;
}

async function chooseSecretKey(supabase: SupabaseCli): Promise<string> {
  const keys = await supabase.listSecretKeys();
  const key = keys.find((key) => key === Deno.env.get("SUPABASE_SECRET_KEY")) ?? keys[0];
  if (key) return key;
  throw new FactloomError(
    "no_secret_key",
    "The project has no secret key. Make one under Project Settings → API Keys.",
  );
}

/** Null before the first sync, and before the first migration. */
async function currentCatalog({ db, url }: Target) {
  const response = await db.from("latest_catalog").select("origin").maybeSingle();
  if (response.status === 404) return null;
  if (response.error) {
    throw new FactloomError("bad_target", `${url} does not answer to this project's key. Check SUPABASE_URL.`);
  }
  return response.data;
}

async function connectSchedules({ db, url, secretKey }: Target): Promise<void> {
  // The Data API learns of new functions a moment after they are made.
  await waitFor(async () => (await db.rpc("diagnose")).status !== 404, SCHEMA_RELOADS_WITHIN_MS);
  await dataOf(db.rpc("connect_schedules", { project_url: url, secret_key: secretKey }));
}

async function syncCatalog(target: Target, catalog: Catalog | undefined): Promise<void> {
  if (!catalog && (await currentCatalog(target))?.origin === "uploaded") note("  Keeping the one that was uploaded.");
  else await callSync(target, { catalog });
}
