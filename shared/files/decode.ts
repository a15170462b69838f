import { getEncoding } from "encoding-sniffer/sniffer";
import { FactloomError } from "../platform/errors.ts";

/** A user's file as text, by its byte order mark or XML declaration, else as UTF-8. It never guesses. */
export function decodeFile(bytes: Uint8Array): string {
  const encoding = getEncoding(bytes, { defaultEncoding: "utf-8" });
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new FactloomError("bad_encoding", `The file is not valid ${encoding.toUpperCase()}. Save it as UTF-8.`);
  }
}
