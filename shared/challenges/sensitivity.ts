// Deaths, violence and disasters, which a quiz leaves out unless it is asked for them. The quiz itself goes by topic.

const ENGLISH =
  `die[ds]? dying dead deadl(?:y|ier|iest) deaths? kill\\w* murder\\w* manslaughter homicides? suicides? fatal\\w* slain
  slay\\w* assassinat\\w+ massacres? genocide executions? executed beheaded drown\\w+ funerals? obituar\\w+ mourn\\w* corpses?
  bodies body.of passed.away victims? casualt\\w+ injur(?:ed|ing|ies) wounded surviv(?:ors?|ed) overdoses? shootings?
  shot shooters? gunm[ae]n gunfire stabb\\w+ bomb\\w* blasts? explosions? air.?strikes? missiles? shelling terror\\w* hostages?
  kidnap\\w* abduct\\w+ rap(?:e[ds]?|ing|ists?) sex(?:ual(?:ly)?)?.(?:abus|assault|traffick|offen|harass|misconduct)\\w* molest\\w+ tortur\\w+ riot\\w*
  attacks?.(?:on|in|at) disasters? catastroph\\w+ traged\\w+ (?:earth)?quakes? aftershocks? tsunamis? hurricanes? typhoons?
  cyclones? tornado\\w* flood(?:s|ed|ing|waters?)? (?:wild|bush)fires? blaze landslides? mudslides? avalanches? eruptions? famine
  crash(?:e[sd])? derail\\w+ capsiz\\w+ shipwreck\\w* sank evacuat\\w+ perish(?:e[ds])? lost.(?:his|her|their).li[fv]es?
  (?:claimed|cost).\\w+.lives loss.of.life life.support (?:human.|the.)remains.(?:of|were) toll.(?:\\w+.){0,3}(?:rose|rises|risen|climb\\w*)
  gunn(?:ed|ing).down opened.fire lynch(?:ed|ings?) slaughter\\w* strangl\\w+ poisoned assaulted stampedes? autops\\w+ coroners? widow\\w*
  violence hate.crimes? war.crimes? cease.?fires? fighting.between invasion`;

const OTHER_LANGUAGES =
  `tote[nr]? tod tödlich\\p{L}* getötet gestorben starb\\p{L}* \\p{L}*mord(?:e|es|et)? verletzte?n? opfer erdbeben unglück anschlag
  muert\\p{L}+ muri(?:ó|eron) mueren? fallec\\p{L}+ asesin\\p{L}+ herid[oa]s víctimas? terremotos? atentados? inundaci\\p{L}+
  morte?s? morti mort[oa]s? tuée?s? décès décédée?s? meurtre blessée?s? victimes? séisme attentat[so]? inondations?
  uccis\\p{L} omicidio ferit[ie] vittim[ae] morre\\p{L}* assassin\\p{L}+ ferid[oa]s vítimas? doden? overleden gewonden? aardbeving
  погиб\\p{L}* уби[тйл]\\p{L}* умер(?:л\\p{L})? смерт\\p{L}* жертв\\p{L}* взрыв\\p{L}* теракт\\p{L}* землетрясен\\p{L}*`;

const UNSPACED = /死|殺|杀|地震|津波|災害|灾|事故|テロ/;

const anyOf = (words: string) => words.split(/\s+/).join("|");
const IN_ENGLISH = new RegExp(`\\b(?:${anyOf(ENGLISH)})\\b`);
const NAMED_STORM = /\b(?:Hurricane|Typhoon|Cyclone) [A-Z]/;
const IN_OTHER_LANGUAGES = new RegExp(`(?<!\\p{L})(?:${anyOf(OTHER_LANGUAGES)})(?!\\p{L})`, "iu");

/** `heading` is the story's headline, or the cell's column. */
export function isSensitive(
  { statement, heading, language }: { statement: string; heading: string | null; language: string },
): boolean {
  const text = `${statement} ${heading ?? ""}`;
  if (language !== "en") return IN_OTHER_LANGUAGES.test(text) || UNSPACED.test(text);
  // Within a sentence a capital makes a name, such as the Dead Sea. In a heading it tells nothing.
  const plain = statement.replace(/^\w+(?= [^A-Z])/, (first) => first.toLowerCase());
  const words = heading?.replace(/_|(?<=[a-z])(?=[A-Z\d])/g, " ").toLowerCase() ?? "";
  return NAMED_STORM.test(statement) || IN_ENGLISH.test(`${plain} ${words}`);
}
