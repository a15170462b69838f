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

const KINDS = new Map(
  Object.entries({
    book: "novel novella memoir autobiography",
    musician: "singer rapper guitarist drummer pianist songwriter composer",
    artist: "singer rapper musician band painter sculptor",
    writer: "novelist poet playwright screenwriter essayist",
    politician: "senator congressman congresswoman statesman",
    scientist: "physicist chemist biologist astronomer geologist",
    athlete: "footballer sprinter swimmer boxer cyclist gymnast",
    film: "documentary",
    show: "sitcom",
    series: "sitcom",
    vehicle: "car truck lorry van bus",
    begin: "founded launch",
    release: "premiere publish",
    appear: "star",
    perform: "star sing",
    act: "star",
    work: "serve",
    rise: "surge soar",
    fall: "plunge slump plummet tumble",
    die: "perish drown",
    bad: "terrible awful",
  }).map(([kind, words]) => [keyOf(kind), new Set([...wordSet(words)].map(keyOf))]),
);

/** Of two keys. A novel is a book, though a book need not be a novel. */
export const isKindOf = (narrow: string, broad: string) => KINDS.get(broad)?.has(narrow) ?? false;

export const isParticiple = (word: string) => word.endsWith("ed") || IRREGULAR.has(word) && !/(?:s|ing)$/.test(word);

const OPPOSITES =
  `rise raise gain jump surge soar up higher boost / fall cut lower reduce down slump plunge shrink slide,
  win / lose, profit surplus / loss deficit, buy / sell, import / export, open / close shut, begin / end finish,
  before / after, earlier / later, more / less fewer, most / least, highest / lowest, high / low, above / below,
  largest biggest / smallest, big / small, best / worst, better / worse, oldest / youngest, older / younger, first / last,
  approve accept pass uphold / reject veto overturn block, support back / oppose, allow permit legalise / ban forbid,
  convict guilty / acquit innocent, hire appoint / fire dismiss sack, arrive / depart, join / leave, born / die,
  survive alive / die kill, succeed success / fail failure, strengthen stronger / weaken weaker, tighten / ease loosen,
  include / exclude, majority / minority, north / south, east / west, warm warmer / cool cooler colder, true / false`;

const opposed = new Set(
  OPPOSITES.split(",").flatMap((pair) => {
    const [these, those] = pair.split("/").map((side) => [...wordSet(side)].map(keyOf));
    return these!.flatMap((one) => those!.flatMap((other) => [`${one} ${other}`, `${other} ${one}`]));
  }),
);

/** Of two keys: a listed pair, or one that is the other with "un", "dis" or the like before it. */
export function areOpposites(one: string, other: string): boolean {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  return opposed.has(`${one} ${other}`) ||
    short.length > 3 && long.endsWith(short) && /^(?:un|dis|non|il|ir|im|in)$/.test(long.slice(0, -short.length));
}
