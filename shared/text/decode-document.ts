import { type Buffer, isUtf8 } from "node:buffer";
import { decodeBuffer } from "encoding-sniffer";

const BLANKS = [0x09, 0x0a, 0x0d, 0x20];

/** A downloaded feed or page as text, as a browser would read it. */
export function decodeDocument(bytes: Uint8Array, contentType?: string | null): string {
  // A declaration counts only at the very start, and templates often put blank lines before it.
  const start = bytes.findIndex((byte, index) => !BLANKS.includes(byte) || bytes[index + 1] === 0);
  return decodeBuffer(bytes.subarray(start) as Buffer, {
    transportLayerEncodingLabel: /charset=["']?([\w-]+)/i.exec(contentType ?? "")?.[1],
    defaultEncoding: isUtf8(bytes) ? "utf-8" : "windows-1252",
  });
}
