import { sha256 } from "../shared/platform/digest.ts";
import { FactloomError, messageOf } from "../shared/platform/errors.ts";
import type { LocalDatabase } from "./database.ts";
import { readMigrations, readSeed, type SqlFile } from "./project-files.ts";

/** Applies the migrations that a store lacks, each in one transaction, and the seed file once. */
export async function migrate(database: LocalDatabase, migrations = readMigrations()): Promise<void> {
  const seed = readSeed();
  const applied = await database.query<{ name: string; checksum: string }>("table local_stack.applied_files");

  const foreign = applied.find(({ name, checksum }) =>
    name !== seed.name && !migrations.some((file) => file.name === name && checksumOf(file) === checksum)
  );
  if (foreign) {
    throw new FactloomError(
      "other_migrations",
      `This store was made by other migrations than this version's (${foreign.name} differs), and was left as it is. ` +
        "Open it with the version that made it, or use a new store.",
    );
  }

  for (const file of [...migrations, seed]) {
    if (applied.some(({ name }) => name === file.name)) continue;
    const record = `insert into local_stack.applied_files values ($name$${file.name}$name$, '${checksumOf(file)}');`;
    await database.runScript(`${record}\n${file.sql}`).catch((error) => {
      throw new FactloomError("migration_failed", `${file.name} could not be applied: ${messageOf(error)}`);
    });
  }
}

function checksumOf({ sql }: SqlFile): string {
  return sha256(sql.replaceAll("\r\n", "\n"));
}
