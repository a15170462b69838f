// How a cell is put as a sentence. A heading that these lists do not know is not forced into one.

const listOf = (words: string) => new Set(words.trim().split(/\s+/));

/** Nouns that end a heading which reads as "the … of": "capital", "official language", "melting point". */
const ATTRIBUTES = listOf(`
  abbreviation acronym address age album altitude anthem architect area artist author birthplace border brand budget
  capacity capital captain category ceo chair city class classification climate coach code color colour composer
  continent cost count country county creator cuisine currency date definition demonym density depth description designer
  developer diameter diet director distance district division duration editor elevation epoch era family flag format
  formula founder frequency gdp genre genus gravity gross group habitat headquarters height host illustrator income
  ingredient instrument inventor kingdom label language latitude leader league length level lifespan location longitude
  manager manufacturer mascot mass material mayor meaning medium motto name nationality nickname number occupation order
  origin owner painter percentage period phase platform point population position president price producer profession
  province publisher radius range rank ranking rate rating ratio region religion revenue role runtime salary score season
  setting shape share singer size source species speed sport stadium state status studio style subject symbol team
  temperature term theme time title translator type unit value velocity venue volume weight width wingspan winner writer
  year zone
`);

const PLURAL_ATTRIBUTES = listOf(
  "authors colors colours directors founders ingredients languages members owners writers",
);

/** Participles that read as "… was founded in 1998" before a date, and as "… was directed by" before "by". */
const EVENTS = listOf(`
  born built closed completed composed constructed created designed developed directed discovered elected established
  formed founded introduced invented launched made opened painted produced published recorded released sung written
`);

const ADJECTIVES = listOf(`
  active alcoholic alive aquatic available discontinued domesticated edible endangered extinct habitable landlocked
  nocturnal poisonous radioactive retired toxic vegan vegetarian venomous
`);

const NAMES_WITH_ARTICLE =
  /^(?:United (?:States|Kingdom|Nations|Arab Emirates)|Netherlands|Philippines|Bahamas|Maldives|Gambia|(?:Czech|Dominican|Central African) Republic)(?: of \w+)?$/;
const MONTHS = "January February March April May June July August September October November December".split(" ");

/** "The capital of France is Paris." Failing a sentence, the cell under its own heading: "France – Q3 adj: 12." */
export function stateCell(name: string, heading: string, value: string | number | boolean): string {
  const [, phrase = heading, unit] = /^(.+?)\s*[([]([^()[\]]+)[)\]]$/.exec(heading) ?? [];
  const words = wordsIn(phrase);
  const subject = NAMES_WITH_ARTICLE.test(name) ? `the ${name}` : name;
  const shown = show(value, words);
  const text = unit ? stateAttribute(subject, words, shown, unit) : stateQuality(subject, words, value) ??
    stateEvent(subject, words, shown) ?? stateAttribute(subject, words, shown);

  const sentence = text?.replace(/^the /, "The ") ?? `${name} – ${heading}: ${shown}`;
  return /[.!?。]$/.test(sentence) ? sentence : `${sentence}.`;
}

export const stateAnswer = (question: string, answer: string) => `${question} Answer: ${answer}`;

/** Lowercase, but for abbreviations such as GDP. */
function wordsIn(heading: string): string[] {
  const words = heading.replace(/(?<=[a-z]{2})(?=[A-Z][a-z])/g, " ").split(/[\s_]+/).filter(Boolean);
  const isAbbreviation = (word: string) =>
    /^[A-Z]{2,4}$/.test(word) && (/[a-z]/.test(heading) || /^(?:GDP|CEO)$/.test(word));
  return words.map((word) => isAbbreviation(word) ? word : word.toLowerCase());
}

function show(value: string | number | boolean, words: string[]): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") {
    // Separators would spoil a year or a code.
    const isAmount = Math.abs(value) >= 10_000 &&
      !words.some((word) => /^(?:year|code|id|no\.?|zip|isbn|number)$/i.test(word));
    return isAmount ? value.toLocaleString("en", { maximumFractionDigits: 20 }) : `${value}`;
  }
  const [, year, month, day] = /^(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)$/.exec(value) ?? [];
  return year ? `${Number(day)} ${MONTHS[Number(month) - 1]} ${year}` : value;
}

function stateQuality(subject: string, words: string[], value: unknown): string | undefined {
  const [adjective = "", ...more] = words[0] === "is" ? words.slice(1) : words;
  if (typeof value !== "boolean" || more.length > 0 || !ADJECTIVES.has(adjective.replace(/\?$/, ""))) return;
  return `${subject} is ${value ? "" : "not "}${adjective.replace(/\?$/, "")}`;
}

function stateEvent(subject: string, words: string[], shown: string): string | undefined {
  const [event = "", ...rest] = words.filter((word) => word !== "year" && word !== "date");
  const verb = event === "died" ? event : EVENTS.has(event) ? `was ${event}` : undefined;
  if (!verb) return;
  if (rest.join(" ") === "by") return `${subject} ${verb} by ${shown}`;
  if (!/^(?:in|on)?$/.test(rest.join(" "))) return;
  if (/^\d{1,2} [A-Z][a-z]+ \d{4}$/.test(shown)) return `${subject} ${verb} on ${shown}`;
  if (/^[12]\d{3}$/.test(shown)) return `${subject} ${verb} in ${shown}`;
}

function stateAttribute(subject: string, words: string[], shown: string, note?: string): string | undefined {
  const attribute = words.join(" ");
  // "Number of moons" and "date of birth" are named by their first word, and "atomic number" by its last.
  const head = (words.length === 3 && words[1] === "of" ? words[0] : words.at(-1))?.toLowerCase() ?? "";
  const isPlural = PLURAL_ATTRIBUTES.has(head);
  if (!isPlural && !ATTRIBUTES.has(head) || words.length > 3 || !/^[a-z -]+$/i.test(attribute)) return;
  if (words.some((word) => /^(?:is|has|was|by|in|at|to|per|for|with|the|same)$/.test(word))) return;

  const verb = isPlural ? "are" : "is";
  const isUnit = note && /^-?\d[\d,.]*$/.test(shown) &&
    /^(?:%|°[CF]|(?:[kcm]?m|mi|ft)[²2]?|k?g|lbs?|km\/h|mph|m\/s|K|USD|EUR|GBP|years|days|hours|min(?:utes)?|million|billion)$/
      .test(note);
  if (isUnit) return `the ${attribute} of ${subject} ${verb} ${shown}${note === "%" ? "" : " "}${note}`;
  return `the ${attribute}${note ? ` (${note})` : ""} of ${subject} ${verb} ${shown}`;
}
