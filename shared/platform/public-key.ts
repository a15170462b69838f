import { decode } from "hono/jwt";

/** Whether a key, if it is good at all, gives only the public's rights: a publishable key, or a legacy anon one. */
export function isPublicKey(key: string): boolean {
  try {
    return /^sb_publishable_[\w-]+$/.test(key) || decode(key).payload.role === "anon";
  } catch {
    return false;
  }
}
