import { FUNCTION_WORDS } from "../text/function-words.ts";

const ENGLISH_FILLER =
  `according ago almost along already although back came come day days even ever every few first get
  gets go going got however including just last later least less like made make makes many near new news next now once one
  own report reported reports said same say saying says see set still take time today told via way week well year years
  yesterday yet monday tuesday wednesday thursday friday saturday sunday`.split(/\s+/);

const ENGLISH = new Set([...FUNCTION_WORDS.get("en") ?? [], ...ENGLISH_FILLER]);
const NONE = new Set<string>();

/** Words that say nothing about an event. In a language with no list, they fall away as their counts grow. */
export function stopWordsOf(language: string): ReadonlySet<string> {
  return language === "en" ? ENGLISH : FUNCTION_WORDS.get(language) ?? NONE;
}
