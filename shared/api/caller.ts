import { sha256 } from "../platform/digest.ts";
import { isPublicKey } from "../platform/public-key.ts";

/** What a request claims about its sender. Only the Data API can tell whether a credential is good. */
export interface Caller {
  address: string;
  /** A hash of whatever might give it more rights than the public has. */
  credential?: string;
}

export function callerOf({ headers }: Request): Caller {
  // Signed out, supabase-js sends the publishable key as the bearer token too.
  const credential = [headers.get("authorization")?.replace(/^Bearer /i, ""), headers.get("apikey")]
    .find((key) => key && !isPublicKey(key));
  // A sender can put anything at the start of x-forwarded-for. The end is written by the proxy next to us.
  const address = headers.get("cf-connecting-ip") ?? headers.get("x-forwarded-for")?.split(",").at(-1)?.trim();
  return { address: address?.slice(0, 45) ?? "unknown", credential: credential ? sha256(credential) : undefined };
}
