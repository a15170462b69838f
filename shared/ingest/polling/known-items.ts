import { Buffer } from "node:buffer";
import { hashOf } from "../../text/hash.ts";
import type { IncomingArticle } from "../article.ts";

const HASH_BYTES = 4;

/**
 * Leaves out the articles that the last poll stored just as they are, which is most of a feed that has changed.
 * Should two hashes ever collide, the article arrives with the next poll that starts from nothing.
 */
export function siftKnown(articles: IncomingArticle[], known = ""): { fresh: IncomingArticle[]; packed: string } {
  const before = Buffer.from(known, "base64");
  const knownHashes = new Set(
    Array.from({ length: before.length / HASH_BYTES }, (_, index) => before.readInt32BE(index * HASH_BYTES)),
  );

  const after = Buffer.alloc(articles.length * HASH_BYTES);
  const fresh = articles.filter(({ identity, url, title, summary }, index) => {
    const hash = hashOf(summary, hashOf(`${identity}\n${url}\n${title}\n`));
    after.writeInt32BE(hash, index * HASH_BYTES);
    return !knownHashes.has(hash);
  });
  return { fresh, packed: after.toString("base64") };
}
