const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:[.,]\p{N}+)*/gu;
const UNSPACED_RUN = /([\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+)/u;

export function hasUnspacedScript(text: string): boolean {
  return UNSPACED_RUN.test(text);
}

/** Words in lower case and without accents. Scripts that use no spaces give overlapping pairs of characters. */
export function wordsOf(text: string): string[] {
  const words = text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase().match(WORD) ?? [];
  if (!hasUnspacedScript(text)) return words;
  return words.flatMap((word) =>
    word.split(UNSPACED_RUN).flatMap((run, index) => index % 2 === 1 ? pairsOf([...run]) : run || [])
  );
}

function pairsOf(characters: string[]): string[] {
  return characters.length === 1 ? characters : characters.slice(1).map((next, index) => characters[index] + next);
}
