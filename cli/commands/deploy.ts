import { parseCatalog } from "../../shared/catalog/validate.ts";
import { readCatalogFile } from "../catalog-file.ts";
import type { Plan } from "../deploy/deploy.ts";
import { identifyProject } from "../deploy/project.ts";
import { describeChecks, failIfUnhealthy } from "../doctor/check.ts";
import { examine } from "../doctor/examine.ts";
import { onInterrupt } from "../interrupt.ts";
import { command, wholeNumber } from "../options.ts";
import { note, printResult } from "../output.ts";

/** Where Supabase's free plan turns read-only. */
const FREE_PLAN_MB = 500;
const MAX_CEILING_MB = 100_000_000;

export const deployCommand = command("deploy", "install or upgrade Factloom on a Supabase project")
  .option("--project <ref>", "the project's reference (default: the one in SUPABASE_URL)")
  .option("--catalog <file>", "load this catalog (default: the bundled one, unless another was uploaded)")
  .option(
    "--size-ceiling <mb>",
    "the size that the database must stay under, or 0 for none",
    wholeNumber(0, MAX_CEILING_MB),
  )
  .option("--dry-run", "check the project and show the steps, but change nothing")
  .action(async (options) => {
    const project = identifyProject(options.project);
    const catalog = options.catalog ? parseCatalog(await readCatalogFile(options.catalog)) : undefined;
    note(`Using ${project.url}`);

    const { prepareDeploy } = await import("../deploy/deploy.ts");
    const { plan, carryOut } = await prepareDeploy(project);
    if (options.dryRun) return printResult(options, { ...plan, dryRun: true }, describePlan);

    const sizeCeilingMb = options.sizeCeiling ?? (plan.isNew ? askForCeiling() : undefined);
    onInterrupt(() => Promise.resolve());
    const checks = await examine(await carryOut({ catalog, sizeCeilingMb }));
    printResult(options, { ...plan, dryRun: false, checks }, () => describeChecks(checks));
    failIfUnhealthy(checks);
  });

function describePlan({ migrations, secrets, functions }: Plan): string[] {
  return [
    "Nothing collides. A deploy would:",
    ...migrations.map((name) => `  push ${name}`),
    ...secrets.map((name) => `  set ${name}`),
    `  deploy ${functions.join(", ")}`,
    "  store the URL and key in Vault, sync the catalog and run doctor",
  ];
}

function askForCeiling(): number {
  if (!Deno.stdin.isTerminal() || !Deno.stdout.isTerminal()) {
    note(`Taking the free plan's ${FREE_PLAN_MB} MB as the size ceiling. --size-ceiling sets another.`);
    return FREE_PLAN_MB;
  }
  while (true) {
    const answer = prompt(
      `How many MB may the database use? The free plan has ${FREE_PLAN_MB}; 0 is no ceiling.`,
      `${FREE_PLAN_MB}`,
    );
    if (answer === null) Deno.exit(130);
    if (/^\d{1,8}$/.test(answer.trim())) return Number(answer);
  }
}
