// Reads, compares and uploads a file off the page's thread. The page is sent only a summary.
import "../project/no-eval.ts";
import { createClient } from "@supabase/supabase-js";
import { expose } from "comlink";
import { MAX_UNPACKED_BYTES } from "../../shared/files/limits.ts";
import type { Database } from "../../shared/platform/database.types.ts";
import { type StoreOptions, storeSeedFiles } from "../../shared/seeding/datasets/store-seed-file.ts";
import type { ParsedFile } from "../../shared/seeding/parsing/entries.ts";
import type { Mapping } from "../../shared/seeding/parsing/mapping.ts";
import { parseSeedFile } from "../../shared/seeding/parsing/parse-seed-file.ts";
import { project } from "../project/address.ts";
import { summarise } from "./summary.ts";

export type TokenSource = () => Promise<string | null>;

const store = async (parsed: ParsedFile, options: StoreOptions, accessToken: TokenSource) => {
  const db = createClient<Database>(project.url, project.publishableKey, { accessToken: () => accessToken() });
  return (await storeSeedFiles(db, [parsed], options))[0]!;
};

let previewed: { parsed: ParsedFile; options: StoreOptions } | undefined;

const fileWork = {
  async preview(file: File, mapping: Mapping, options: StoreOptions, accessToken: TokenSource) {
    // One byte past the limit is enough for the reader to refuse it.
    const bytes = new Uint8Array(await file.slice(0, MAX_UNPACKED_BYTES + 1).arrayBuffer());
    const parsed = await parseSeedFile(file.name, bytes, mapping);
    previewed = { parsed, options };
    return summarise(parsed, await store(parsed, { ...options, dryRun: true }, accessToken));
  },
  /** Stores exactly what was last previewed. */
  async store(accessToken: TokenSource) {
    return (await store(previewed!.parsed, previewed!.options, accessToken)).datasets.some(({ jobId }) => jobId);
  },
};

export type FileWork = typeof fileWork;

expose(fileWork);
