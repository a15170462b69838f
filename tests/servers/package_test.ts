import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { promisify } from "node:util";
import lock from "../../package-lock.json" with { type: "json" };
import manifest from "../../package.json" with { type: "json" };
import { WITHOUT_ACCOUNTS } from "../support/cli.ts";
import { openHostedProject, PROJECT_REF } from "../support/hosted-project.ts";
import { startPostgres } from "../support/postgres-server.ts";
import { serveRegistry } from "../support/registry.ts";
import { catalogOf } from "../support/samples.ts";
import { ROOT, scratchFolder } from "../support/stores.ts";

const DEV_ONLY = Object.keys(lock.packages).filter((path) => lock.packages[path].dev);

const APP = `
  import { createClient } from "@supabase/supabase-js";
  import { createTaxonomy, type Database, type Tables } from "factloom";
  const db = createClient<Database>("http://127.0.0.1:1", "key");
  const topic: Promise<Tables<"topic_categories"> | null> = createTaxonomy(db).resolveTopicCategory("tech");
  // @ts-expect-error: there is no such table
  type Unknown = Tables<"recipes">;`;

Deno.test("installed in an empty folder", async (test) => {
  using scratch = scratchFolder();
  await using registry = serveRegistry();
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name))),
    ...WITHOUT_ACCOUNTS,
    XDG_CACHE_HOME: join(scratch.path, "cache"),
    npm_config_cache: join(scratch.path, "npm"),
    npm_config_registry: registry.origin,
    npm_config_audit: "false",
    npm_config_update_notifier: "false",
  };
  const inFolder = (name, moreEnv = {}) => {
    const cwd = join(scratch.path, name);
    mkdirSync(cwd, { recursive: true });
    const run = async (...[program, ...args]) =>
      (await promisify(execFile)(program, args, { cwd, env: { ...env, ...moreEnv } })).stdout;
    return Object.assign(run, { path: (...parts) => join(cwd, ...parts) });
  };

  const clone = inFolder("clone");
  const { stdout: tracked } = await promisify(execFile)("git", ["ls-files", "-co", "--exclude-standard"], {
    cwd: ROOT,
  });
  // The lock file is left out: its checksums are those of the real archives, not of this registry's.
  for (const file of tracked.trim().split("\n").filter((file) => file !== "package-lock.json")) {
    if (existsSync(join(ROOT, file))) cpSync(join(ROOT, file), clone.path(file));
  }
  await clone("git", "init", "-q");
  await clone("git", "add", ".");
  await clone("git", "-c", "user.name=Test", "-c", "user.email=test@test.example", "commit", "-qm", "All");
  await clone("npm", "pack");

  const origins = { packed: clone.path(`factloom-${manifest.version}.tgz`), cloned: `git+file://${clone.path()}` };
  for (const [name, origin] of Object.entries(origins)) {
    await test.step(`${name}, it runs the main job, keeps its data there, and has no development tool`, async () => {
      const app = inFolder(name);
      writeFileSync(app.path("package.json"), '{ "type": "module" }');
      await app("npm", "install", origin);

      const { stories } = JSON.parse(await app("npx", "factloom", "start", "--once", "--json"));
      assert.ok(stories[0].facts.length > 0);
      assert.ok(existsSync(app.path(".factloom/sample/pgdata")));
      await app(
        "npx",
        "factloom",
        "console",
        "build",
        "site",
        "--url",
        "http://127.0.0.1:1",
        "--key",
        "sb_publishable_x",
      );
      assert.ok(existsSync(app.path("site/main.js")));
      assert.deepEqual(DEV_ONLY.filter((path) => existsSync(app.path(path))), []);
      assert.equal(
        await app("node", "-e", 'import("factloom").then((all) => console.log(typeof all.createTaxonomy))'),
        "function\n",
      );
    });
  }

  const app = inFolder("packed");
  await test.step("its types reach a TypeScript app", async () => {
    writeFileSync(app.path("app.ts"), APP);
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    await app("node", tsc, "app.ts", "--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext");
  });

  await test.step("an imported feed goes to a catalog in that folder, beside the bundled ones", async () => {
    writeFileSync(
      app.path("list.opml"),
      '<opml><body><outline text="A" xmlUrl="https://a.example/feed"/></body></opml>',
    );
    const { sourceCount } = JSON.parse(await app("npx", "factloom", "catalog", "import", "list.opml", "--json"));
    assert.ok(sourceCount > 13 && existsSync(app.path("news-sources/catalog.v1.json")));
  });

  await test.step("it deploys", async () => {
    using postgres = startPostgres();
    await using project = await openHostedProject(postgres.createDatabase());
    project.startSchedules();
    writeFileSync(app.path("none.json"), JSON.stringify(catalogOf()));
    const deploy = ["factloom", "deploy", "--project", PROJECT_REF, "--catalog", "none.json", "--json"];
    const { checks } = JSON.parse(await inFolder("packed", project.env)("npx", ...deploy));
    assert.equal(checks.find(({ name }) => name === "calls").status, "ok");
  });
});
