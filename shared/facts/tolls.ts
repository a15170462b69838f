// Counts of people that reports put in many ways, and that rise as an event unfolds. In English only.

import type { Span } from "../validation/grounding/tokens.ts";

const TOLLS = Object.entries({
  dead: { before: "kill(?:ed|ing|s)?|death toll[^\\d,;]{0,60}", after: "killed|dead|died|deaths|lost their lives" },
  injured: { before: "(?:injur|wound)(?:ed|ing|es|s)", after: "injured|wounded|hurt" },
  missing: { before: "search(?:ing)? for", after: "missing|unaccounted for" },
  arrested: { before: "arrested|detained", after: "arrested|detained|arrests" },
  evacuated: { before: "evacuated", after: "evacuated" },
}).map(([name, { before, after }]) => ({
  name,
  before: new RegExp(`(?<!\\b(?:was|were|been|are|is|being) )\\b(?:${before}) $`, "i"),
  after: new RegExp(
    `^(?: (?!and|were|was|have|are)([a-z]+))??(?: (?:were|was|have|has|had|are|is|been|now|still|remain|confirmed|reported))* (?:${after})\\b`,
  ),
}));

const MAY_BE_A_TOLL = /kill|dea[dt]|died|lives|injur|wound|hurt|missing|search|unacc|arrest|detain|evacuat/i;
const WHO_FOLLOWS =
  /^(?: (?!(?:and|in|on|at|when|after|near|across|as)\b)([a-z]+))?(?:[,.;]|$| (?:and|in|on|at|when|after|near|across|as|who)\b)/;
const ANYONE = /^(?:people|persons?|others)$/;
const PART_OF_A_TOLL = /\b(?:including|another|further|additional|among them|all but|of(?: the)?) $/i;
/** Another event, or a total over several. */
const OTHER_TIMES =
  /\b(?:since|ago|last|past|previous(?:ly)?|earlier|annually|each|every|total|average|\d{4}s?|separate(?:ly)?|second|similar)\b/i;

/** Whether a word belongs to the telling of any toll, and so says nothing of which one. */
export function isTollWord(word: string): boolean {
  return MAY_BE_A_TOLL.test(word) || ANYONE.test(word) || /^(?:toll|left|leaving|rose|risen?|now|reached)$/.test(word);
}

/** What a figure counts, such as "dead people" or "injured children", if it is the toll of the event itself. */
export function tollOf(sentence: string, { start, end }: Span): string | undefined {
  if (!MAY_BE_A_TOLL.test(sentence)) return undefined;
  const [before, after] = [sentence.slice(0, start), sentence.slice(end)];
  if (PART_OF_A_TOLL.test(before) && !/\btoll of $/.test(before) || OTHER_TIMES.test(before + after)) return undefined;

  for (const toll of TOLLS) {
    const match = toll.after.exec(after) ?? (toll.before.test(before) ? WHO_FOLLOWS.exec(after) : null);
    if (!match) continue;
    const who = match[1] ?? "people";
    // "Three more died" is an addition to the toll.
    return who === "more" ? undefined : `${toll.name} ${ANYONE.test(who) ? "people" : who}`;
  }
  return undefined;
}
