import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { FactloomError } from "../platform/errors.ts";
import { MAX_UNPACKED_BYTES } from "./limits.ts";

/** The XML files inside an XLSX or DOCX file, by path. */
export type Parts = Record<string, Uint8Array>;

/** Refuses by the sizes that the archive declares, before anything is inflated. No part can outgrow its own. */
export function unpack(bytes: Uint8Array): Parts {
  let size = 0;
  unzipSync(bytes, { filter: ({ originalSize }) => (size += originalSize, false) });
  if (size > MAX_UNPACKED_BYTES) {
    const [found, allowed] = [size, MAX_UNPACKED_BYTES].map((bytes) => Math.ceil(bytes / 1e6));
    throw new FactloomError("too_large", `It unpacks to ${found} MB, and the limit is ${allowed} MB. Split it.`);
  }
  return unzipSync(bytes, { filter: ({ name }) => /\.(?:xml|rels)$/i.test(name) });
}

/** An archive for a reading library, with the parts whose path matches edited first. */
export function repack(parts: Parts, path: RegExp, edit: (xml: string) => string): Uint8Array<ArrayBuffer> {
  for (const [name, bytes] of Object.entries(parts)) {
    if (path.test(name)) parts[name] = strToU8(edit(strFromU8(bytes)));
  }
  return zipSync(parts, { level: 0 }) as Uint8Array<ArrayBuffer>;
}
