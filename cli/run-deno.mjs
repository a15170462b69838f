// Finds Deno, installing the dependencies first if need be.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

export const readPackage = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

export function installIfNeeded({ withDevTools, folder = root }) {
  const isInstalled = ([name, version]) => {
    const place = join(folder, "node_modules", name);
    return existsSync(join(place, "package.json")) && readPackage(place).version === version;
  };
  const { dependencies, devDependencies } = readPackage(folder);
  if (Object.entries({ ...dependencies, ...withDevTools && devDependencies }).every(isInstalled)) return;

  console.error("Installing dependencies…");
  const { status } = spawnSync("npm", [
    ...existsSync(join(folder, "package-lock.json")) ? ["ci"] : ["install", "--no-package-lock"],
    "--ignore-scripts",
    "--loglevel=error",
    withDevTools ? "--include=dev" : "--omit=dev",
  ], {
    cwd: folder,
    // Standard output belongs to the command's own result.
    stdio: ["ignore", 2, 2],
    shell: process.platform === "win32",
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs the binary itself, because its npm wrapper would keep signals from it. */
export function runDeno(args) {
  const binary = createRequire(import.meta.url)("deno/install_api.cjs").runInstall();
  const deno = spawn(binary, args, { stdio: "inherit", env: { ...process.env, DENO_NO_UPDATE_CHECK: "1" } });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => deno.kill(signal));
  deno.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
}

/** For tests and benchmarks, which may reach nothing but loopback. */
export const LOOPBACK_ONLY = [
  ...["read", "write", "env", "sys", "run"].map((permission) => `--allow-${permission}`),
  "--allow-net=127.0.0.0/8,localhost",
];
