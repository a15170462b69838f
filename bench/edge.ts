// What one invocation uses: the uploaded files, on the hosted version of Deno, each call in a process of its own.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { createSupabaseCli } from "../cli/deploy/supabase-cli.ts";
import { factloomJson } from "../tests/support/cli.ts";
import { openHostedProject, PROJECT_REF } from "../tests/support/hosted-project.ts";
import { loopbackFetch, serveSite } from "../tests/support/network.ts";
import { startPostgres } from "../tests/support/postgres-server.ts";
import { catalogOf, rss, source } from "../tests/support/samples.ts";
import { catalogOfSize } from "./support/catalogs.ts";
import { openFarm } from "./support/farm.ts";
import { mean, round } from "./support/figures.ts";
import { readRecords } from "./support/material.ts";

const FUNCTIONS = ["api", "ingest", "sync", "worker"];

export async function measure() {
  using postgres = startPostgres();
  using farm = await openFarm();
  await using project = await openHostedProject(postgres.createDatabase());
  await deploy(project);
  const factloom = (...args) => factloomJson([...args, "--remote"], { env: project.env });
  // One at a time, so that no invocation's timings include waiting for a core.
  await factloom("config", "set", "max_parallel_runs", "1");

  const rows = {};
  async function watch(name, ...command) {
    project.invocations.length = 0;
    await project.database.query("truncate function_runs");
    const report = await factloom(...command);
    const usages = await Promise.all(project.invocations);
    const estimates = (await project.database.query("select cpu_ms from function_runs")).map(({ cpu_ms }) => cpu_ms);
    rows[name] = {
      invocations: usages.length,
      "most CPU, ms": round(Math.max(...usages.map(({ cpuMs }) => cpuMs)), 0),
      "own estimate / real": round(mean(estimates) / mean(usages.map(({ cpuMs }) => cpuMs))),
      "most memory, MB": round(Math.max(...usages.map(({ peakMegabytes }) => peakMegabytes)), 0),
    };
    return report;
  }

  // The host compiles a function when it is deployed, and Deno on its first call.
  for (const name of FUNCTIONS) {
    for (let call = 0; call < 6; call++) {
      await (await loopbackFetch(`${project.env.SUPABASE_URL}/functions/v1/${name}`)).text();
    }
    const [, ...boots] = await Promise.all(project.invocations.splice(0));
    rows[`${name}, to start`] = { "most CPU, ms": round(Math.max(...boots.map(({ bootCpuMs }) => bootCpuMs)), 0) };
  }

  await watch("sync", "catalog", "sync", "--catalog", farm.catalog);
  assert.equal((await watch("ingest, first poll", "ingest")).stored, 42_000);
  await farm.advance();
  await watch("ingest, next poll", "ingest", "--force");
  await watch("worker", "work");

  await using site = serveSite(largestFeeds());
  for (const path of Object.keys(site.pages)) {
    writeFileSync(farm.catalog, JSON.stringify(catalogOf(source(path.slice(1), { feedUrl: site.url(path) }))));
    await factloom("catalog", "sync", "--catalog", farm.catalog, "--force");
    assert.equal((await watch(`ingest, 10 MB of ${path.slice(1)}`, "ingest")).ok, 1);
  }

  writeFileSync(farm.catalog, JSON.stringify(catalogOfSize(15_000)));
  await watch("sync, 15,000 sources", "catalog", "sync", "--catalog", farm.catalog, "--force");
  return rows;
}

async function deploy(project) {
  for (const [name, value] of Object.entries(project.env)) Deno.env.set(name, value);
  const supabase = createSupabaseCli({ ref: PROJECT_REF, databaseUrl: new URL(project.env.SUPABASE_DB_URL) });
  await supabase.pushMigrations();
  await supabase.deployFunctions(FUNCTIONS);
  project.secrets.FACTLOOM_ALLOW_NETWORKS = "127.0.0.0/8";
  // The farm gives each publisher an address of its own.
  for (let host = 0; host < 350; host++) project.reachable.push(`127.1.${Math.floor(host / 250)}.${host % 250 + 1}`);
}

/** Feeds just under the size limit, with as many items as are read. */
function largestFeeds() {
  const words = readRecords("data/clustering/basil.jsonl.gz").map(({ text }) => text).join(" ").replace(
    /[<&>]|[^ -~]/g,
    "",
  );
  const feedOf = (name, describe) =>
    rss(Array.from({ length: 5000 }, (_, index) => ({
      title: `Item ${index}`,
      link: `https://${name}.example/${index}`,
      description: describe(words.slice(index * 100, index * 100 + 1850)),
    })));
  return {
    "/text": feedOf("text", (text) => text),
    "/markup": feedOf("markup", (text) => text.slice(0, 400).replace(/\S+/g, "&lt;b&gt;$&&lt;/b&gt;").slice(0, 1850)),
  };
}
