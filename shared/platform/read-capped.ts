import { Buffer } from "node:buffer";
import { FactloomError } from "./errors.ts";

const LARGE_BYTES = 500_000;

/**
 * Reads a body as it is decompressed, and gives up as soon as it passes the cap.
 * The rest of a body that turns out to be large is read inside `whileLarge`, which may make it wait its turn.
 */
export async function readCapped(
  body: ReadableStream<Uint8Array> | null,
  maxBytes: number,
  whileLarge: (readRest: () => Promise<boolean>) => Promise<boolean> = (readRest) => readRest(),
): Promise<Buffer<ArrayBuffer>> {
  const reader = body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;

  async function endsWithin(limit: number): Promise<boolean> {
    while (size <= limit) {
      const chunk = (await reader?.read())?.value;
      if (!chunk) return true;
      size += chunk.length;
      chunks.push(chunk);
    }
    return false;
  }

  if (await endsWithin(Math.min(LARGE_BYTES, maxBytes)) || await whileLarge(() => endsWithin(maxBytes))) {
    return Buffer.concat(chunks);
  }
  await reader?.cancel();
  throw new FactloomError("too_large", `It is larger than ${maxBytes / 1e6} MB.`);
}
