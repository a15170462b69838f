import { fileURLToPath } from "node:url";
import { z } from "zod";
import manifest from "../../package.json" with { type: "json" };
import { FactloomError } from "../../shared/platform/errors.ts";
import type { Secrets } from "../../shared/platform/secrets.ts";
import type { Project } from "./project.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const functionsSchema = z.array(z.object({ slug: z.string() }));
const keysSchema = z.array(z.object({ name: z.string(), api_key: z.string().nullish() }));

export type SupabaseCli = ReturnType<typeof createSupabaseCli>;

/** The Supabase CLI, aimed at one project. No secret is ever among its arguments, which any local user can read. */
export function createSupabaseCli({ ref, databaseUrl }: Project) {
  const database = splitPassword(databaseUrl);
  const onProject = (...args: string[]) => run([...args, `--remote=${ref}`]);
  const onDatabase = (...args: string[]) => run([...args, `--remote=${database.url ?? ref}`], database.env);

  return {
    /** Reads rows. It cannot write. */
    query: <Row>(sql: string, row: z.ZodType<Row>) =>
      withPrivateFile(
        sql,
        async (file) =>
          z.array(row).parse(
            JSON.parse(await onDatabase("db", "query", "--read-only", "--output=json", "--file", file)),
          ),
      ),

    async listFunctions(): Promise<string[]> {
      return functionsSchema.parse(JSON.parse(await onProject("functions", "list", "--output=json"))).map(({ slug }) =>
        slug
      );
    },

    async listSecretKeys(): Promise<string[]> {
      const keys = keysSchema.parse(JSON.parse(await onProject("projects", "api-keys", "--reveal", "--output=json")));
      const defaultFirst = keys.toSorted((a, b) => Number(b.name === "default") - Number(a.name === "default"));
      return defaultFirst.flatMap(({ api_key }) => api_key?.startsWith("sb_secret_") ? [api_key] : []);
    },

    // A user's own migration can be dated later than the next one of ours.
    pushMigrations: () => onDatabase("db", "push", "--include-all", "--yes"),

    setSecrets: (secrets: Secrets) =>
      withPrivateFile(
        Object.entries(secrets).map(([name, value]) => `${name}='${value}'\n`).join(""),
        (file) => onProject("secrets", "set", "--env-file", file, "--yes"),
      ),

    deployFunctions: (names: string[]) => onProject("functions", "deploy", ...names, "--use-api", "--yes"),
  };
}

function splitPassword(databaseUrl: URL | undefined): { url?: string; env?: Record<string, string> } {
  if (!databaseUrl) return {};
  const url = new URL(databaseUrl);
  const password = url.searchParams.get("password") ?? decodeURIComponent(url.password);
  url.password = "";
  url.searchParams.delete("password");
  return { url: url.href, env: password ? { PGPASSWORD: password } : {} };
}

// Through npx, because the CLI is 140 MB that only a deploy needs. A checkout with its tools installed has it already.
async function run(args: string[], env: Record<string, string> = {}): Promise<string> {
  const { success, stdout, stderr } = await new Deno.Command(Deno.build.os === "windows" ? "npx.cmd" : "npx", {
    args: ["--yes", `supabase@${manifest.devDependencies.supabase}`, ...args, "--workdir", ROOT, "--agent=no"],
    cwd: ROOT,
    env: { SUPABASE_NO_UPDATE_NOTIFIER: "1", ...env },
    stdin: "null",
  }).output();
  if (success) return new TextDecoder().decode(stdout);
  const complaint = new TextDecoder().decode(stderr).trim().split("\n").slice(-20).join("\n  ");
  throw new FactloomError("supabase_cli", `supabase ${args.slice(0, 2).join(" ")} failed:\n  ${complaint}`);
}

async function withPrivateFile<Result>(content: string, use: (file: string) => Promise<Result>): Promise<Result> {
  const file = await Deno.makeTempFile({ prefix: "factloom-" });
  const remove = () => Deno.removeSync(file);
  // Ctrl-C exits without running `finally`.
  addEventListener("unload", remove);
  try {
    await Deno.writeTextFile(file, content);
    return await use(file);
  } finally {
    removeEventListener("unload", remove);
    remove();
  }
}
