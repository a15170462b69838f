const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:[.,]\p{N}+)*/gu;
/** The same, without the cost of Unicode classes. */
const ASCII_WORD = /[a-z0-9]+(?:[.,]\d+)*/g;
const BEYOND_ASCII = /[^\n -~\u2010-\u2027]/;
const UNSPACED_RUN = /([\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+)/u;

export function hasUnspacedScript(text: string): boolean {
  return BEYOND_ASCII.test(text) && UNSPACED_RUN.test(text);
}

export function withoutAccents(text: string): string {
  return BEYOND_ASCII.test(text) ? text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").normalize("NFC") : text;
}

/** Words in lower case and without accents. Scripts that use no spaces give overlapping pairs of characters. */
export function wordsOf(text: string): string[] {
  if (!BEYOND_ASCII.test(text)) return text.toLowerCase().match(ASCII_WORD) ?? [];
  const words = withoutAccents(text).toLowerCase().match(WORD) ?? [];
  if (!hasUnspacedScript(text)) return words;
  return words.flatMap((word) =>
    word.split(UNSPACED_RUN).flatMap((run, index) => index % 2 === 1 ? pairsOf([...run]) : run || [])
  );
}

/** What a word shares with its plural, and a number with its other spellings. */
export function stemOf(word: string): string {
  if (word.includes(",")) return word.replace(/,(?=\d{3})/g, "");
  return word.length > 3 && word.endsWith("s") && !word.endsWith("ss") ? word.slice(0, -1) : word;
}

function pairsOf(characters: string[]): string[] {
  return characters.length === 1 ? characters : characters.slice(1).map((next, index) => characters[index] + next);
}
