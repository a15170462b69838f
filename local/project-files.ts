import { parse } from "smol-toml";
import { z } from "zod";

const SUPABASE_FOLDER = new URL("../supabase/", import.meta.url);

const configSchema = z.object({
  api: z.object({ schemas: z.array(z.string()), max_rows: z.number() }),
  functions: z.record(z.string(), z.object({ enabled: z.boolean().default(true) })),
});

export type ProjectConfig = z.infer<typeof configSchema>;

export interface SqlFile {
  name: string;
  sql: string;
}

const read = (path: string) => Deno.readTextFileSync(new URL(path, SUPABASE_FOLDER));

export function readConfig(): ProjectConfig {
  return configSchema.parse(parse(read("config.toml")));
}

export function readMigrations(): SqlFile[] {
  return [...Deno.readDirSync(new URL("migrations/", SUPABASE_FOLDER))]
    .map(({ name }) => name)
    .filter((name) => /^\d+_.*\.sql$/.test(name))
    .sort()
    .map((name) => ({ name, sql: read(`migrations/${name}`) }));
}

export function readSeed(): SqlFile {
  return { name: "seed.sql", sql: read("seed.sql") };
}
