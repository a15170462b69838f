import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Readable } from "node:stream";
import { serveOnLoopback } from "../../local/loopback.ts";
import { ROOT } from "./stores.ts";

const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), "utf8"));

/** An npm registry on loopback that offers exactly the packages installed in this checkout. */
export function serveRegistry() {
  const installed = Object.keys(readJson("package-lock.json").packages)
    .filter((path) => path && existsSync(join(ROOT, path)))
    .map((path) => ({ path, manifest: readJson(path, "package.json") }));

  const { origin, close } = serveOnLoopback(0, (request) => {
    const wanted = decodeURIComponent(new URL(request.url).pathname.slice(1));
    const archived = installed.find(({ path }) => wanted === `${path}.tgz`);
    if (archived) {
      const args = [
        "-cf",
        "-",
        "--exclude=node_modules",
        "-C",
        join(ROOT, dirname(archived.path)),
        basename(archived.path),
      ];
      return new Response(Readable.toWeb(spawn("tar", args, { stdio: ["ignore", "pipe", "inherit"] }).stdout));
    }
    const versions = installed.filter(({ manifest }) => manifest.name === wanted)
      .map(({ path, manifest }) => [manifest.version, { ...manifest, dist: { tarball: `${origin}/${path}.tgz` } }]);
    if (versions.length === 0) return new Response(null, { status: 404 });
    return Response.json({
      name: wanted,
      "dist-tags": { latest: versions[0][0] },
      versions: Object.fromEntries(versions),
    });
  });
  return { origin, [Symbol.asyncDispose]: close };
}
