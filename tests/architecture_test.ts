import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import manifest from "../package.json" with { type: "json" };
import importMap from "../supabase/functions/import_map.json" with { type: "json" };
import { ROOT } from "./support/stores.ts";

/** A folder may import from itself and from the layers below its own. */
const LAYERS = [
  ["cli"],
  ["local"],
  ["supabase/functions"],
  ["shared/client.ts", "shared/api"],
  ["shared/catalog", "shared/ingest", "shared/stories", "shared/facts", "shared/seeding", "shared/challenges"],
  ["shared/validation"],
  ["shared/taxonomy", "shared/reading", "shared/files", "shared/models"],
  ["shared/text"],
  ["shared/platform"],
];

const folderOf = (path) => LAYERS.flat().find((folder) => `${path}/`.startsWith(`${folder}/`));
const layerOf = (path) => LAYERS.findIndex((folders) => folders.includes(folderOf(path)));

function importsOf(path) {
  const statements = readFileSync(join(ROOT, path), "utf8").matchAll(/(?:\bfrom |^import |\bimport\()"([^"]+)"/gm);
  return [...statements].map(([, name]) =>
    name.startsWith(".") ? { path: posix.join(path, "..", name) } : { library: name }
  );
}

const sourcesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).filter((name) => name.endsWith(".ts"))
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`);

Deno.test("imports point one way", () => {
  for (const file of ["cli", "local", "supabase/functions", "shared"].flatMap(sourcesIn)) {
    assert.notEqual(layerOf(file), -1, `${file} is in no layer`);
    for (const { path } of importsOf(file).filter(({ path }) => path?.endsWith(".ts"))) {
      assert.ok(folderOf(path) === folderOf(file) || layerOf(path) > layerOf(file), `${file} imports ${path}`);
    }
  }
});

Deno.test("the import map has just the libraries that the functions reach, at the versions that are tested", () => {
  const reached = new Set(sourcesIn("supabase/functions"));
  const expected = {};
  for (const file of reached) {
    for (const { path, library } of importsOf(file)) {
      if (path?.endsWith(".ts")) reached.add(path);
      if (!library || library.startsWith("node:")) continue;
      const [, name, subpath] = /^(@[^/]+\/[^/]+|[^/]+)(.*)$/.exec(library);
      expected[library] = `npm:${name}@${manifest.dependencies[name]}${subpath}`;
    }
  }
  if (!Deno.args.includes("--update")) return assert.deepEqual(importMap.imports, expected);
  const imports = Object.fromEntries(Object.entries(expected).sort());
  writeFileSync(join(ROOT, "supabase/functions/import_map.json"), `${JSON.stringify({ imports }, null, 2)}\n`);
});
