// Deno runs no TypeScript from under node_modules, and the Supabase CLI writes beside the files that it deploys.
// So an installed package runs from a copy in the user's cache, which holds no data and may be deleted at any time.
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { readPackage, root } from "./run-deno.mjs";

export function workingCopy() {
  const { files, dependencies } = readPackage(root);
  const libraries = Object.keys(dependencies).map((name) => [name, installedAt(name)]);
  // Each install gets its own copy, even of the same version.
  const install = JSON.stringify([root, statSync(join(root, "package.json")).ctimeMs, libraries]);
  const cache = join(process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), ".cache"), "factloom");
  const copy = join(cache, createHash("sha256").update(install).digest("hex").slice(0, 16));
  if (existsSync(copy)) return copy;

  mkdirSync(cache, { recursive: true });
  const unfinished = mkdtempSync(`${copy}-`);
  for (const path of ["package.json", ...files].filter((path) => existsSync(join(root, path)))) {
    cpSync(join(root, path), join(unfinished, path), { recursive: true });
  }
  for (const [name, place] of libraries) {
    const link = join(unfinished, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(place, link, "junction");
  }
  try {
    renameSync(unfinished, copy);
  } catch (error) {
    if (!existsSync(copy)) throw error;
    rmSync(unfinished, { recursive: true });
  }
  return copy;
}

function installedAt(name) {
  return createRequire(import.meta.url).resolve.paths(name).map((folder) => join(folder, name)).find(existsSync);
}
