import { Buffer } from "node:buffer";
import { FactloomError } from "./errors.ts";

/** Reads a body as it is decompressed, and gives up as soon as it passes the cap or `onChunk` throws. */
export async function readCapped(
  body: ReadableStream<Uint8Array> | null,
  maxBytes: number,
  onChunk?: (bytes: number) => void,
): Promise<Buffer<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > maxBytes) throw new FactloomError("too_large", `It is larger than ${maxBytes / 1e6} MB.`);
    onChunk?.(chunk.length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
