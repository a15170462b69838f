// How the meanings of some English words stand to each other.
import { lookupOf, wordSet } from "./tokens.ts";
import { keyOf } from "./word-forms.ts";

/** Phrases that mean what one word does. */
export const PHRASES = lookupOf(Object.entries({
  release: "came_out comes_out",
  resign: "step_down steps_down stepped_down stepping_down stood_down",
  die: "passed_away",
  founded: "set_up",
  occur: "took_place takes_place take_place taken_place happened",
  cancel: "called_off",
  based: "headquartered",
}));

/** To be "the director of" a thing is to have directed it. */
export const DEEDS = lookupOf(Object.entries({
  direct: "director",
  produce: "producer",
  write: "writer author screenwriter",
  founded: "founder creator",
  compose: "composer",
  develop: "developer",
  design: "designer",
  publish: "publisher",
  host: "host presenter",
  invent: "inventor",
  win: "winner",
  lead: "leader",
}));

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
    show: "sitcom series",
    series: "sitcom",
    vehicle: "car truck lorry van bus",
    begin: "founded launch",
    release: "premiere publish",
    appear: "star",
    perform: "star sing",
    act: "star actor",
    sing: "singer vocalist",
    write: "writer novelist",
    direct: "director",
    produce: "producer",
    include: "star consist comprise",
    receive: "win earn",
    broadcast: "premiere",
    make: "produce manufacture build create develop",
    work: "serve",
    animal: "mammal bird reptile fish insect amphibian",
    group: "band duo trio quartet",
    song: "ballad",
    city: "metropolis",
    country: "republic",
    company: "manufacturer retailer airline conglomerate",
    school: "college university academy",
    rise: "surge soar",
    fall: "plunge slump plummet tumble",
    die: "perish drown",
    bad: "terrible awful",
  }).map(([kind, words]) => [keyOf(kind), new Set([...wordSet(words)].map(keyOf))]),
);

/** Of two keys. A novel is a book, though a book need not be a novel. */
export const isKindOf = (narrow: string, broad: string) => KINDS.get(broad)?.has(narrow) ?? false;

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
