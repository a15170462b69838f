import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { decodeFile } from "../shared/files/decode.ts";
import { MAX_UNPACKED_BYTES } from "../shared/files/limits.ts";
import { FactloomError, messageOf } from "../shared/platform/errors.ts";
import { type Mapping, readMapping } from "../shared/seeding/parsing/mapping.ts";
import { readFile } from "./input.ts";

const MAPPING_SUFFIX = ".mapping.json";
const MAX_MAPPING_BYTES = 1_000_000;
/** The old formats are taken up too, so that their refusal is seen. */
const OFFICE_FILE = /\.(?:csv|tsv|tab|xls[xmb]?|doc[xm]?|od[st])$/i;
/** Hidden files, and the locks that Office keeps beside an open one. */
const UNSEEN = /^(?:\.|~\$)/;

export interface SeedFile {
  path: string;
  /** Its own name, or its path within the folder that was given. */
  name: string;
  /** Why a file in a folder is not read. */
  passedOver?: string;
}

/** The given files and all those in the given folders, each once. */
export function findSeedFiles(paths: string[]): SeedFile[] {
  const files = paths.flatMap((path) => isFolder(path) ? filesIn(path, "") : [{ path, name: basename(path) }]);
  const byRealPath = Map.groupBy(files, ({ path }) => existsSync(path) ? realpathSync(path) : path);
  return [...byRealPath.values()].map(([file]) => file!);
}

const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();

function filesIn(folder: string, prefix: string): SeedFile[] {
  let names: string[];
  try {
    names = readdirSync(folder).filter((name) => !UNSEEN.test(name)).sort();
  } catch (error) {
    return [{ path: folder, name: prefix || folder, passedOver: messageOf(error) }];
  }
  return names.flatMap((own) => {
    const file = { path: join(folder, own), name: prefix + own };
    if (Deno.lstatSync(file.path).isDirectory) return filesIn(file.path, `${file.name}/`);
    if (OFFICE_FILE.test(own)) return [file];
    if (!own.endsWith(MAPPING_SUFFIX)) return [{ ...file, passedOver: "It is not an XLSX, DOCX, CSV or TSV file." }];
    const isInUse = names.includes(own.slice(0, -MAPPING_SUFFIX.length));
    return isInUse ? [] : [{ ...file, passedOver: "It maps a file that is not there. Was that renamed?" }];
  });
}

export async function readSeedFile({ path }: SeedFile): Promise<Uint8Array> {
  if (existsSync(path) && statSync(path).size > MAX_UNPACKED_BYTES) {
    throw new FactloomError("too_large", `It is larger than ${MAX_UNPACKED_BYTES / 1e6} MB. Split it.`);
  }
  return await readFile(path, MAX_UNPACKED_BYTES);
}

export async function savedMappingOf({ path }: SeedFile): Promise<Mapping> {
  const saved = path + MAPPING_SUFFIX;
  return existsSync(saved) ? readMapping(decodeFile(await readFile(saved, MAX_MAPPING_BYTES))) : {};
}

export async function saveMapping({ path }: SeedFile, mapping: Mapping): Promise<void> {
  await writeFile(path + MAPPING_SUFFIX, `${JSON.stringify(mapping, null, 2)}\n`).catch((error) => {
    throw new FactloomError("bad_file", `Its mapping cannot be saved: ${messageOf(error)}`);
  });
}
