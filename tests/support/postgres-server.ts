import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";

/** The one database in which pg_cron can be installed. */
export const CRON_DATABASE = "cron_enabled";
export const PASSWORD = "p@ss/word#1";

function binFolder() {
  if (process.env.PG_BIN) return process.env.PG_BIN;
  const debian = "/usr/lib/postgresql";
  if (!existsSync(debian)) throw new Error("Install Postgres as .ci/run does, or set PG_BIN to its bin folder.");
  return join(debian, readdirSync(debian).sort().at(-1), "bin");
}

function run(program, ...args) {
  // Postgres will not run as root.
  const command = [...process.getuid() === 0 ? ["runuser", "-u", "postgres", "--"] : [], join(binFolder(), program)];
  const { status, stderr } = spawnSync(command[0], [...command.slice(1), ...args], {
    cwd: tmpdir(),
    env: { ...process.env, PGPASSWORD: PASSWORD },
  });
  if (status !== 0) throw new Error(`${program} failed: ${stderr}`);
}

export function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

/** Starts a throwaway Postgres with pg_cron on loopback. */
export function startPostgres(moreSettings = "") {
  const folder = mkdtempSync(join(tmpdir(), "factloom-postgres-"));
  chmodSync(folder, 0o777);
  const data = join(folder, "data");
  const port = String(freePort());
  const settings = [
    `-p ${port} -k ${folder} -c listen_addresses=127.0.0.1`,
    `-c shared_preload_libraries=pg_cron -c cron.database_name=${CRON_DATABASE} -c cron.use_background_workers=on`,
    moreSettings,
  ];
  writeFileSync(join(folder, "password"), PASSWORD);
  const access = ["-U", "postgres", "--auth=md5", `--pwfile=${join(folder, "password")}`];
  run("initdb", "-D", data, ...access, "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync");
  run("pg_ctl", "start", "-w", "-D", data, "-l", join(folder, "log"), "-o", settings.join(" "));

  const address = ["-h", "127.0.0.1", "-p", port, "-U", "postgres"];
  let databaseCount = 0;
  return {
    /** Makes an empty database and gives its URL. */
    createDatabase(name = `store_${++databaseCount}`) {
      run("createdb", ...address, name);
      return `postgresql://postgres:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}/${name}?sslmode=disable`;
    },
    /** Finishes the housekeeping that earlier work has left, so that it does not slow what is timed next. */
    settle() {
      run("vacuumdb", "--all", "--analyze", ...address);
      run("psql", "-c", "checkpoint", ...address);
    },
    readLog: () => readFileSync(join(folder, "log"), "utf8"),
    [Symbol.dispose]() {
      run("pg_ctl", "stop", "-D", data, "-m", "immediate");
      rmSync(folder, { recursive: true });
    },
  };
}
