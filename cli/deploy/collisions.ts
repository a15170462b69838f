import type { SqlFile } from "../../local/project-files.ts";
import type { Inventory } from "./inventory.ts";

const versionOf = ({ name }: SqlFile) => name.slice(0, name.indexOf("_"));

export function pendingMigrations({ migrations }: Inventory, files: SqlFile[]): SqlFile[] {
  return files.filter((file) => !migrations.some(({ version }) => version === versionOf(file)));
}

/** Each reason why deploying these files would harm the project, or stop halfway. */
export function findCollisions(inventory: Inventory, files: SqlFile[], functions: string[]): string[] {
  const pending = pendingMigrations(inventory, files);
  const applied = files.filter((file) => !pending.includes(file));
  const ours = new Set(applied.flatMap(objectsMadeBy));
  const taken = [...new Set(pending.flatMap(objectsMadeBy))]
    .filter((name) => !ours.has(name) && inventory.objects.includes(name));
  const isFirstDeploy = !ours.has("schema private");

  return [
    ...inventory.migrations.flatMap((migration) => historyProblem(migration, files) ?? []),
    ...taken.map((name) => `${name} exists, and no migration of ours made it.`),
    ...functions.filter((name) => isFirstDeploy && inventory.functions.includes(name))
      .map((name) => `It has an Edge Function named ${name}, which ours would replace.`),
  ];
}

function historyProblem({ version, statements }: Inventory["migrations"][number], files: SqlFile[]): string | null {
  const file = files.find((file) => versionOf(file) === version);
  if (!file) return `Its history has migration ${version}, which is another project's or a later Factloom's.`;
  const isSame = !statements?.length || essenceOf(statements.join("\n")) === essenceOf(file.sql);
  return isSame ? null : `It ran another version of ${file.name}.`;
}

/** The history keeps a file as separate statements. */
function essenceOf(sql: string): string {
  return sql.replace(/^\s*--.*/gm, "").replace(/[\s;]/g, "");
}

function objectsMadeBy({ sql }: SqlFile): string[] {
  const named = (pattern: RegExp, prefix: string) => [...sql.matchAll(pattern)].map(([, name]) => prefix + name);
  return [
    ...named(/^create schema (\w+);/gm, "schema "),
    ...named(/^create (?:table|view|function|type) ((?:public|private)\.\w+)/gm, ""),
    ...named(/^select private\.add_job_kind\('(\w+)'/gm, "pgmq.q_"),
  ];
}
