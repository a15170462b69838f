import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gunzipSync } from "node:zlib";

/** A path in the folder that holds the feed farm, the Miniflux script and the test data. None of those may ship. */
export function material(path) {
  const place = resolve(Deno.env.get("FACTLOOM_BENCH_MATERIAL") ?? "../shared", path);
  if (!existsSync(place)) throw new Error(`${place} is missing. See docs/benchmarks.md.`);
  return place;
}

export function readMaterial(path) {
  const bytes = readFileSync(material(path));
  return path.endsWith(".gz") ? gunzipSync(bytes) : bytes;
}

export const readRecords = (path) => readMaterial(path).toString().trim().split("\n").map((line) => JSON.parse(line));
