import { withoutAccents } from "../../text/words.ts";

/** A stretch of a text, as written. The offsets count UTF-16 units. */
export interface Span {
  text: string;
  start: number;
  end: number;
}

export interface Token extends Span {
  /** In lower case and without accents or the stops of an abbreviation. */
  word: string;
}

/** What was read from some tokens, and the index of the first token after them. */
export interface Reading<Value> {
  value: Value;
  next: number;
}

const TOKEN = new RegExp(
  [
    String.raw`\d{1,3}(?:[\u00a0\u202f]\d{3})+(?!\d)(?:[.,]\d+)?`,
    String.raw`(?:(?<![\p{L}\p{N}.])\.)?\d+(?:[.,]\d+)*`,
    String.raw`(?:\p{L}\.){2,}`,
    String.raw`n['’]t(?!\p{L})`,
    String.raw`['’](?:s|d|ll|re|ve|m)(?!\p{L})`,
    String.raw`(?:(?!n['’]t(?!\p{L}))[\p{L}\p{M}])+`,
    String.raw`\S`,
  ].join("|"),
  "giu",
);

/** Words, numbers and marks. "Didn't" is two words, and "U.S." one. */
export function tokensOf(text: string): Token[] {
  return Array.from(text.matchAll(TOKEN), ({ 0: text, index: start }) => {
    const plain = withoutAccents(text).toLowerCase().replace("’", "'");
    return { text, start, end: start + text.length, word: /^\p{L}\./u.test(plain) ? plain.replaceAll(".", "") : plain };
  });
}

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** From lists of alternatives to a lookup by any one of them. An underscore in a list stands for a space. */
export function lookupOf<Value>(lists: Iterable<readonly [Value, string]>): ReadonlyMap<string, Value> {
  return new Map(
    [...lists].flatMap(([value, words]) => [...wordSet(words)].map((word) => [word.replaceAll("_", " "), value])),
  );
}

/** The longest phrase of a lookup, of up to three words, that starts at a token. */
export function readPhrase<Value>(
  tokens: Token[],
  at: number,
  lookup: ReadonlyMap<string, Value>,
): Reading<Value> | undefined {
  let [phrase, found]: [string, Reading<Value>?] = [""];
  for (let next = at + 1; next <= Math.min(at + 3, tokens.length); next++) {
    phrase += (phrase && " ") + tokens[next - 1]!.word;
    const value = lookup.get(phrase);
    if (value !== undefined) found = { value, next };
  }
  return found;
}
