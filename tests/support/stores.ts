import { createHash, randomUUID } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import postgres from "postgres";
import { openEmbeddedDatabase } from "../../local/embedded-database.ts";
import { openPostgresDatabase } from "../../local/postgres-database.ts";
import { readMigrations, readSeed } from "../../local/project-files.ts";
import { openStack } from "../../local/stack.ts";
import { loopbackOutside } from "./network.ts";

export const ROOT = join(import.meta.dirname, "../..");

export function scratchFolder() {
  const path = Deno.makeTempDirSync({ prefix: "factloom-test-" });
  return { path, [Symbol.dispose]: () => rmSync(path, { recursive: true, force: true }) };
}

/** Puts a newly migrated store in the folder. Making one takes seconds, so each version is made once and copied. */
export async function copyNewStore(folder) {
  const cache = join(ROOT, ".factloom/test-template");
  const hostSql = readdirSync(join(ROOT, "local/host")).map((name) =>
    readFileSync(join(ROOT, "local/host", name), "utf8")
  );
  const template = join(
    cache,
    createHash("sha256").update(JSON.stringify([readMigrations(), readSeed(), hostSql])).digest("hex"),
  );

  mkdirSync(cache, { recursive: true });
  using lock = Deno.openSync(`${cache}.lock`, { create: true, write: true });
  await lock.lock(true);
  if (!existsSync(template)) {
    rmSync(cache, { recursive: true });
    const stack = await openStack(await openEmbeddedDatabase(`${template}.new`), loopbackOutside());
    await stack.close();
    renameSync(`${template}.new`, template);
  }
  cpSync(template, join(folder, "pgdata"), { recursive: true });
}

/** An embedded database, or a new one on the server that TEST_POSTGRES_URL names. `migrated` only saves time. */
export async function openTestDatabase({ migrated = true } = {}) {
  const serverUrl = Deno.env.get("TEST_POSTGRES_URL");
  if (serverUrl) {
    const url = new URL(serverUrl);
    url.pathname = `/test_${randomUUID().replaceAll("-", "")}`;
    const admin = postgres(serverUrl);
    await admin.unsafe(`create database ${url.pathname.slice(1)}`);
    await admin.end();
    return openPostgresDatabase(url.href);
  }

  const folder = scratchFolder();
  if (migrated) await copyNewStore(folder.path);
  const database = await openEmbeddedDatabase(join(folder.path, "pgdata"));
  return { ...database, close: () => database.close().finally(folder[Symbol.dispose]) };
}
