import { getEncoding } from "encoding-sniffer/sniffer";
import { FactloomError } from "../platform/errors.ts";

/** A user's file as text, by its byte order mark or XML declaration, else as UTF-8. It never guesses. */
export function decodeFile(bytes: Uint8Array): string {
  // Past the first tag, the library would obey a <meta charset> that a record only quotes.
  const opening = bytes.subarray(0, bytes[0] === 0x3c ? bytes.indexOf(0x3e) + 1 : 3);
  const encoding = getEncoding(opening, { defaultEncoding: "utf-8" });
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new FactloomError("bad_encoding", `The file is not valid ${encoding.toUpperCase()}. Save it as UTF-8.`);
  }
}
