import { Buffer } from "node:buffer";
import { addInto, heaviest, type Vector } from "./terms.ts";

const TERMS_KEPT = 64;
const HEADER_BYTES = 20;
const TERM_BYTES = 8;

/** All that clustering needs to know about a group of articles. Times are in seconds since 1970. */
export interface Profile {
  size: number;
  firstAt: number;
  lastAt: number;
  /** The sum of the articles' vectors. */
  sum: Vector;
}

export function combine(profiles: Profile[]): Profile {
  return {
    size: profiles.reduce((total, { size }) => total + size, 0),
    firstAt: Math.min(...profiles.map(({ firstAt }) => firstAt)),
    lastAt: Math.max(...profiles.map(({ lastAt }) => lastAt)),
    sum: profiles.reduce<Vector>((total, { sum }) => addInto(total, sum), new Map()),
  };
}

// Packed, because thousands cross the Data API for each batch, and one string costs far less than 128 JSON numbers.
export function packProfile({ size, firstAt, lastAt, sum }: Profile): string {
  const terms = heaviest(sum, TERMS_KEPT);
  const view = new DataView(new ArrayBuffer(HEADER_BYTES + terms.length * TERM_BYTES));
  view.setUint32(0, size);
  view.setFloat64(4, firstAt);
  view.setFloat64(12, lastAt);
  terms.forEach(([term, weight], index) => {
    view.setInt32(HEADER_BYTES + index * TERM_BYTES, term);
    view.setFloat32(HEADER_BYTES + index * TERM_BYTES + 4, weight);
  });
  return Buffer.from(view.buffer).toString("base64");
}

export function unpackProfile(packed: string): Profile {
  const bytes = Buffer.from(packed, "base64");
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const sum: Vector = new Map();
  for (let offset = HEADER_BYTES; offset < bytes.length; offset += TERM_BYTES) {
    sum.set(view.getInt32(offset), view.getFloat32(offset + 4));
  }
  return { size: view.getUint32(0), firstAt: view.getFloat64(4), lastAt: view.getFloat64(12), sum };
}
