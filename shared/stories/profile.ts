import { Buffer } from "node:buffer";
import type { Vector } from "./terms.ts";

const TERMS_KEPT = 64;
const HEADER_BYTES = 20;
const TERM_BYTES = 8;

/** All that clustering needs to know about a group of articles. Times are in seconds since 1970. */
export interface Profile {
  size: number;
  firstAt: number;
  lastAt: number;
  /** With `weights`, the sum of the articles' vectors, each of which has length 1. */
  terms: number[];
  weights: number[];
}

export function profileOfArticle(counts: Vector, rarityOf: (term: number) => number, publishedAt: number): Profile {
  const terms = [...counts.keys()];
  const weights = terms.map((term) => (1 + Math.log(counts.get(term)!)) * rarityOf(term));
  const length = Math.hypot(...weights);
  return {
    size: 1,
    firstAt: publishedAt,
    lastAt: publishedAt,
    terms,
    weights: weights.map((weight) => weight / length),
  };
}

export function combine(profiles: Profile[]): Profile {
  if (profiles.length === 1) return profiles[0]!;
  const sum: Vector = new Map();
  for (const { terms, weights } of profiles) {
    terms.forEach((term, index) => sum.set(term, (sum.get(term) ?? 0) + weights[index]!));
  }
  return {
    size: profiles.reduce((total, { size }) => total + size, 0),
    firstAt: Math.min(...profiles.map(({ firstAt }) => firstAt)),
    lastAt: Math.max(...profiles.map(({ lastAt }) => lastAt)),
    terms: [...sum.keys()],
    weights: [...sum.values()],
  };
}

/** Where a profile's weightiest terms stand in it, in no order. */
export function heaviest({ weights }: Profile, count: number): number[] {
  const least = weights.length > count ? Float64Array.from(weights).sort()[weights.length - count]! : 0;
  const places: number[] = [];
  weights.forEach((weight, place) => weight > least && places.push(place));
  weights.forEach((weight, place) => weight === least && places.length < count && places.push(place));
  return places;
}

// Packed, because thousands cross the Data API for each batch, and one string costs far less than 128 JSON numbers.
export function packProfile(profile: Profile): string {
  const places = heaviest(profile, TERMS_KEPT);
  const bytes = Buffer.allocUnsafe(HEADER_BYTES + places.length * TERM_BYTES);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  view.setUint32(0, profile.size);
  view.setFloat64(4, profile.firstAt);
  view.setFloat64(12, profile.lastAt);
  places.forEach((place, index) => {
    view.setInt32(HEADER_BYTES + index * TERM_BYTES, profile.terms[place]!);
    view.setFloat32(HEADER_BYTES + index * TERM_BYTES + 4, profile.weights[place]!);
  });
  return bytes.toString("base64");
}

export function unpackProfile(packed: string): Profile {
  const bytes = Buffer.from(packed, "base64");
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const terms: number[] = [];
  const weights: number[] = [];
  for (let offset = HEADER_BYTES; offset < bytes.length; offset += TERM_BYTES) {
    terms.push(view.getInt32(offset));
    weights.push(view.getFloat32(offset + 4));
  }
  return { size: view.getUint32(0), firstAt: view.getFloat64(4), lastAt: view.getFloat64(12), terms, weights };
}
