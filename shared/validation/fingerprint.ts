import { sha256 } from "../platform/digest.ts";
import { stemOf, wordsOf } from "../text/words.ts";

const UNNAMED_SOURCE = "(?:local |the )?(?:officials|authorities|police|an? (?:spokes\\w+|official))";
const ATTRIBUTION = new RegExp(
  `^${UNNAMED_SOURCE} (?:said|say|confirmed) |, (?:${UNNAMED_SOURCE} (?:said|says?|confirmed)|according to ${UNNAMED_SOURCE})\\b`,
  "i",
);
const INCIDENTAL = new Set("a an the that which who has have had its their s on".split(" "));
const WEEKDAY = /^(?:mon|tues|wednes|thurs|fri|satur|sun)day$/;
const SIGNS: Record<string, string> = { "%": "percent", "$": "dollar", "£": "pound", "€": "euro" };
const SPELLINGS = new Map([
  ..."one two three four five six seven eight nine ten eleven twelve".split(" ").map((word, index) =>
    [word, `${index + 1}`] as const
  ),
  ...["were", "been"].map((word) => [word, "was"] as const),
]);

/**
 * Equal for sentences that make the same claim in the same words. Nothing looser is safe without a model: "president"
 * and "vice president" differ by one word, and who beat whom only by order.
 */
export function fingerprintOf(sentence: string, language: string): string {
  const signsSpelled = sentence.replace(/[%$£€]|(?<= )[-−](?=\d)/g, (sign) => ` ${SIGNS[sign] ?? "minus"} `);
  return sha256((language === "en" ? englishClaim(signsSpelled) : wordsOf(signsSpelled)).join(" ")).slice(0, 32);
}

function englishClaim(sentence: string): string[] {
  const words = wordsOf(sentence.replace(ATTRIBUTION, " ")).filter((word) => !INCIDENTAL.has(word))
    .map((word) => SPELLINGS.get(word) ?? (word.includes(",") ? stemOf(word) : word));
  // A lone day can stand anywhere. Of two, the place of each says what happened when.
  const days = words.filter((word) => WEEKDAY.test(word));
  return days.length === 1 ? [...words.filter((word) => word !== days[0]), ...days] : words;
}
