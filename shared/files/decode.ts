import { getEncoding } from "encoding-sniffer/sniffer";
import { chardet } from "jschardet";

/** Given more code pages to choose from, the detector takes a short table's "José" for Cyrillic or Czech. */
const UNMARKED_ENCODINGS = ["utf-8", "windows-1252"];

/** A user's file as text: by its byte order mark or XML declaration, else as UTF-8 or Excel's Windows-1252. */
export function decodeFile(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: UNMARKED_ENCODINGS, maxBytes: bytes.length + 1 });
  return new TextDecoder(getEncoding(bytes, { defaultEncoding: encoding ?? "utf-8" })).decode(bytes);
}
