import { FactloomError, messageOf } from "../shared/platform/errors.ts";
import { createGuardedFetch, realOutside } from "../shared/platform/guarded-fetch.ts";
import { readCapped } from "../shared/platform/read-capped.ts";

export interface Input {
  bytes: Uint8Array;
  url?: string;
  contentType?: string | null;
}

export async function readFile(path: string, maxBytes: number): Promise<Uint8Array> {
  try {
    return await readCapped((await Deno.open(path)).readable, maxBytes);
  } catch (error) {
    const cause = error instanceof Deno.errors.NotFound ? "There is no such file." : messageOf(error);
    throw new FactloomError("bad_file", `Cannot read ${path}: ${cause}`);
  }
}

export async function readFileOrUrl(place: string, maxBytes: number): Promise<Input> {
  if (!/^https?:\/\//i.test(place)) return { bytes: await readFile(place, maxBytes) };
  const { url, status, headers, body } = await createGuardedFetch(realOutside())(place);
  if (status >= 300) throw new FactloomError("http_status", `The server answered ${status}.`);
  return { bytes: body, url, contentType: headers.get("content-type") };
}
