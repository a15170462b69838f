// Syncing, keeping and listing a catalog of real sources, and one of 15,000 made by repeating them.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openPostgresDatabase } from "../local/postgres-database.ts";
import { openStack } from "../local/stack.ts";
import { listSources } from "../shared/catalog/list-sources.ts";
import { createSourceCache } from "../shared/catalog/source-cache.ts";
import { factloom } from "../tests/support/cli.ts";
import { loopbackOutside } from "../tests/support/network.ts";
import { startPostgres } from "../tests/support/postgres-server.ts";
import { driveStack } from "../tests/support/project.ts";
import { scratchFolder } from "../tests/support/stores.ts";
import { startUpstash } from "../tests/support/upstash.ts";
import { catalogOfSize } from "./support/catalogs.ts";
import { round, timed } from "./support/figures.ts";

export async function measure() {
  using postgres = startPostgres();
  await using upstash = await startUpstash();
  const rows = {};
  for (const size of [1400, 15_000]) {
    const time = async (name, work) => {
      const result = await timed(work);
      (rows[name] ??= {})[`${size} sources, ms`] = round(result.seconds * 1000, 0);
      return result;
    };
    const project = driveStack(
      await openStack(await openPostgresDatabase(postgres.createDatabase()), loopbackOutside()),
    );
    await timeSyncs(time, project, size);
    await timeListings(time, project, upstash.secrets);
    await project.stack.close();
    await timeCommands(time, size);
  }
  return rows;
}

async function timeSyncs(time, project, size) {
  const [catalog, moved] = [catalogOfSize(size), catalogOfSize(size, "moved")];
  const sync = async (name, request) => (await time(name, () => project.call("sync", request))).report;
  assert.equal((await sync("first sync", { catalog })).added.length, size);
  assert.equal((await sync("sync, nothing changed", { catalog })).unchanged, size);
  await sync("dry run, every URL changed", { catalog: moved, dryRun: true });
  assert.equal((await sync("sync, every URL changed", { catalog: moved })).changed.length, size);
}

async function timeListings(time, { anon }, secrets) {
  const [one, another] = [createSourceCache(), createSourceCache()];
  for (const [from, cache] of [["database", one], ["upstash", another], ["process", another]]) {
    assert.equal((await time(`listing from ${from}`, () => listSources({ db: anon, secrets, cache }))).from, from);
  }
}

async function timeCommands(time, size) {
  using folder = scratchFolder();
  const run = async (file, ...args) => {
    const command = ["catalog", ...args, "--catalog", file];
    const { code, stdout, stderr } = await time(
      `catalog ${args.join(" ")}`,
      () => factloom(command, { cwd: folder.path }),
    );
    assert.equal(code, 0, stderr);
    return stdout;
  };
  writeFileSync(join(folder.path, "catalog.json"), JSON.stringify(catalogOfSize(size)));
  for (const name of ["normalize", "build", "validate", "list"]) await run("catalog.json", name);
  for (const format of ["opml", "csv"]) {
    writeFileSync(join(folder.path, `list.${format}`), await run("catalog.json", "export", "--format", format));
    assert.equal(JSON.parse(await run(`${format}.json`, "import", `list.${format}`, "--json")).sourceCount, size);
  }
}
