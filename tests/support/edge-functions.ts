import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { execFileSync, spawn } from "node:child_process";
import { pathToFileURL } from "node:url";
import { loopbackFetch } from "./network.ts";
import { ROOT } from "./stores.ts";

const RUNTIME = join(import.meta.dirname, "edge-runtime");
const denoBinary = () => createRequire(join(RUNTIME, "package.json"))("deno/install_api.cjs").runInstall();

/** Writes out what `supabase functions deploy` uploaded for one function, and nothing else of ours. */
export async function unpackFunction(upload, folder) {
  for (const file of upload.getAll("file")) {
    mkdirSync(dirname(join(folder, file.name)), { recursive: true });
    writeFileSync(join(folder, file.name), await file.bytes());
  }
  // The import map's npm: versions are found among the installed ones, so that no registry is asked.
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  copyFileSync(join(RUNTIME, "worker.ts"), join(folder, "worker.ts"));
  return { folder, ...JSON.parse(upload.get("metadata")) };
}

/**
 * Answers one request in a new process of the hosted Deno. `finished` gives what the process used.
 * It can reach only the given hosts.
 */
export async function invokeFunction({ folder, entrypoint_path, import_map_path }, request, env, reachable) {
  const entrypoint = pathToFileURL(join(folder, entrypoint_path)).href;
  const permissions = ["--allow-read", "--allow-env", "--allow-sys", "--allow-net=" + reachable.join()];
  const worker = spawn(
    denoBinary(),
    [
      "run",
      "--node-modules-dir=manual",
      "--cached-only",
      ...permissions,
      "--import-map",
      import_map_path,
      "worker.ts",
      entrypoint,
    ],
    {
      cwd: folder,
      env: { DENO_DIR: join(folder, "../cache"), DENO_NO_UPDATE_CHECK: "1", ...env },
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  const lines = createInterface(worker.stdout)[Symbol.asyncIterator]();
  const { value: port } = await lines.next();
  if (!port) return { response: Response.json({ code: "BOOT_ERROR" }, { status: 503 }), finished: Promise.resolve() };

  const atBoot = usageOf(worker.pid);
  const { pathname, search } = new URL(request.url);
  const { method, headers } = request;
  const body = request.body && await request.arrayBuffer();
  const response = await loopbackFetch(`http://127.0.0.1:${port}${pathname.replace("/functions/v1", "")}${search}`, {
    method,
    headers,
    body,
  });
  const finished = lines.next().then(() => {
    const usage = { bootCpuMs: atBoot.cpuMs, ...usageOf(worker.pid) };
    worker.kill();
    return usage;
  });
  return { response, finished };
}

/** The main thread's CPU time, which is what the host meters, and the peak of memory less Deno's own program. */
function usageOf(pid) {
  if (Deno.build.os !== "linux") return {};
  const read = (name) => execFileSync("cat", [`/proc/${pid}/${name}`], { encoding: "utf8" });
  const [peak, program] = [...read("status").matchAll(/(?:VmHWM|RssFile):\s*(\d+)/g)].map(([, kilobytes]) =>
    kilobytes / 1000
  );
  return { cpuMs: parseInt(read("schedstat")) / 1e6, peakMegabytes: peak - program };
}
