import { lookupOf, wordSet } from "./tokens.ts";

const groups = (lines: string) => lines.split(",").map((group) => [...wordSet(group)]);
const byFirst = (lists: string[][]) => lookupOf(lists.map((words) => [words[0]!, words.join(" ")]));

const IRREGULAR = byFirst(groups(`beat beaten, become became, begin began begun, break broke broken, bring brought,
  build built, buy bought, catch caught, choose chose chosen, come came, die died dies dying death deaths dead,
  draw drew drawn, drive drove driven, eat ate eaten, fall fell fallen, fight fought, find found, flee fled,
  fly flew flown, freeze froze frozen, get got, give gave given, go goes went gone, grow grew grown, hold held,
  keep kept, know knew known, lead led, leave left, lose lost, make made, mean meant, meet met, pay paid, run ran,
  rise rose risen, say said, see saw seen, seek sought, sell sold, send sent, shoot shot, show shown, shrink shrank shrunk,
  sing sang sung, sink sank sunk, slide slid, speak spoke spoken, spend spent, stand stood, steal stole stolen,
  strike struck, take took taken, teach taught, tell told, throw threw thrown, use used using, wear wore worn, win won,
  withdraw withdrew withdrawn, write wrote written, child children, quit, cut, hit, shut, hurt, man men, woman women, life lives, can ca`));

/** Words whose ending only looks like an inflection. */
const UNINFLECTED = wordSet("news founded founding united");

/** What the forms of an English word share: "rise", "rises", "rising" and "rose". */
function rootOf(word: string): string {
  if (UNINFLECTED.has(word)) return word;
  return (IRREGULAR.get(word) ?? word)
    .replace(/(?<=..)ie[sd]$/, "y")
    .replace(/(?<=..[^su])s$/, "")
    .replace(/(?<=[aeiouy].*)(?<=...)(?:(?<!e)ed|ing)$|(?<=..ee)d$/, "")
    .replace(/(?<=...)e$/, "")
    .replace(/(?<=..)([^aeiou\d])\1$/, "$1")
    .replace(/(?<=...)our$/, "or")
    .replace(/(?<=...)iz(?=$|ation)/, "is");
}

/** Only words that can stand for one another in nearly any report. "Rise" is no "soar". */
const SYNONYMS = byFirst(
  groups(`rise increase climb grow, fall drop decrease decline, begin start commence, end finish conclude,
  founded founding establish form create, buy purchase acquire acquisition, beat defeat, injure wound hurt injury,
  resign quit resignation, choose select, show reveal, announce announcement, arrest detain, approve approval,
  marry wed marriage, build construct construction, destroy destruction, produce production, write pen,
  broadcast air televise, receive get obtain, help assist, need require, include contain feature, keep retain maintain,
  remain stay, live reside, explode explosion blast, investigate investigation probe, threat threaten, born birth,
  film movie, company firm corporation, country nation, television tv, actor actress, writer author, car automobile,
  plane aircraft airplane, child kid, worker employee, doctor physician, lawyer attorney, inhabitant resident,
  photo photograph, program programme, center centre, defense defence, meter metre, theater theatre,
  big large, biggest largest, main primary principal predominant, famous renowned, entire whole, only solely exclusively,
  mostly mainly primarily largely, often frequently, near nearby, before prior, until till, among amongst, toward towards`)
    .map((words) => words.map(rootOf)),
);

export function keyOf(word: string): string {
  // No word is this long, and the patterns above would be slow on it.
  if (word.length > 40) return word;
  const root = rootOf(word);
  return SYNONYMS.get(root) ?? root;
}

export const isParticiple = (word: string) => word.endsWith("ed") || IRREGULAR.has(word) && !/(?:s|ing)$/.test(word);
