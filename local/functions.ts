import { createPlatform, type Handler, type HandlerFactory, type PlatformParts } from "../shared/platform/platform.ts";
import type { ProjectConfig } from "./project-files.ts";

/** The CPU time at which the host would kill a worker. */
const SPENT_MS = 2000;

export interface LocalFunctions {
  handle: Handler;
  /** Resolves when no invocation is at work. */
  settled(): Promise<void>;
  /** Uses up every budget and ends every download, so that each invocation commits what it has and hands back the rest. */
  windDown(): void;
}

/** Serves /functions/v1 with the handlers that a deploy uploads. Each invocation gets a fresh CPU meter. */
export function createFunctions(
  config: ProjectConfig,
  parts: Omit<PlatformParts, "meter" | "waitUntil">,
): LocalFunctions {
  const working = new Map<Promise<unknown>, () => void>();
  let isWindingDown = false;

  async function invoke(name: string, request: Request): Promise<Response> {
    const { createHandler }: { createHandler: HandlerFactory } = await import(
      `../supabase/functions/${name}/handler.ts`
    );
    const meter = { usedMs: 0 };
    const downloads = new AbortController();
    const stop = () => {
      meter.usedMs = SPENT_MS;
      downloads.abort();
    };
    if (isWindingDown) stop();

    const track = <Result>(work: Promise<Result>) => {
      working.set(work, stop);
      return work.finally(() => working.delete(work));
    };
    const outside = { ...parts.outside, signal: downloads.signal };
    const handle = createHandler(createPlatform({ ...parts, outside, meter, waitUntil: track }));
    // The host's gateway takes its own prefix off.
    const { url, method, headers, body } = request;
    return track(handle(new Request(url.replace("/functions/v1", ""), { method, headers, body })));
  }

  return {
    handle(request) {
      const name = new URL(request.url).pathname.split("/")[3] ?? "";
      if (config.functions[name]?.enabled) return invoke(name, request);
      return Promise.resolve(
        Response.json({ error: { code: "not_found", message: "No such function." } }, { status: 404 }),
      );
    },
    async settled() {
      while (working.size > 0) await Promise.allSettled(working.keys());
    },
    windDown() {
      isWindingDown = true;
      for (const stop of working.values()) stop();
    },
  };
}
