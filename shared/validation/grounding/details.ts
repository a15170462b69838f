import { hashOf } from "../../text/hash.ts";
import { wordsOf } from "../../text/words.ts";
import { figuresIn, namesIn } from "./mentions.ts";

/** Any retelling has a name or two that the others lack. */
const NEW_NAMES_THAT_ARE_NEWS = 3;

/** As hashes, which can be kept when the text may not. */
export interface Details {
  figures: number[];
  names: number[];
}

/** A headline gives no names, since many put a capital on every word. */
export function detailsOf(text: string, language: string, isHeadline: boolean): Details {
  return {
    figures: figuresIn(text, language).filter(({ unit, value }) => unit !== "ordinal" && value !== 1)
      .map(({ value }) => hashOf(`${value}`)),
    // By surname, since one report's "Ada Quill" is another's "Mayor Quill".
    names: isHeadline ? [] : namesIn(text, language).map((name) => hashOf(wordsOf(name.text).at(-1) ?? "")),
  };
}

/** Whether the parts of one article tell more than what has been seen: a new figure, or several new names. */
export function isNews(parts: Details[], seen: ReadonlySet<number>): boolean {
  const unseen = (kind: keyof Details) =>
    new Set(parts.flatMap((part) => part[kind]).filter((detail) => !seen.has(detail))).size;
  return unseen("figures") > 0 || unseen("names") >= NEW_NAMES_THAT_ARE_NEWS;
}
