import { proxy, wrap } from "comlink";
import type { StoreOptions } from "../../shared/seeding/datasets/store-seed-file.ts";
import type { Mapping } from "../../shared/seeding/parsing/mapping.ts";
import { db } from "../project/client.ts";
import type { FileWork } from "./file-worker.ts";

// Asked for at each request, since a long upload can outlast a token.
const accessToken = proxy(async () => (await db.auth.getSession()).data.session?.access_token ?? null);

/** One reading of a file, in a worker of its own. Ending it gives the memory back, and stops a slow one at once. */
export function startReading(file: File, mapping: Mapping, options: StoreOptions) {
  const worker = new Worker("file-worker.js", { type: "module" });
  const work = wrap<FileWork>(worker);
  const crash = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error("The reader has stopped. Reload the page, or split the file."));
  });
  return {
    summary: Promise.race([work.preview(file, mapping, options, accessToken), crash]),
    /** Says whether anything had changed. */
    store: () => Promise.race([work.store(accessToken), crash]),
    end: () => worker.terminate(),
  };
}
