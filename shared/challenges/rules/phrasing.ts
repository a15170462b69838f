import { FUNCTION_WORDS } from "../../text/function-words.ts";
import { GAP } from "../wording.ts";

/** The ways to ask about one column. */
export interface Phrasing {
  question(name: string): string;
  claim(name: string, value: string): string;
  gap(name: string): string;
  clue(value: string): string;
  yesOrNo(name: string, isYes: boolean): string;
}

/** A heading that cannot follow "the": a verb, a question, a plural, a phrase that hangs, or a code. */
const NO_NOUN =
  /^(?:is|has|was|can|does|did|born|made|built|sold|won|lost|written|known|how|what|when|where|who|which)\b|(?:[^e]ed|[^sui]s|\b(?:by|in|on|at|to|for|from|of|with))$|[\d?:#%]/;
const NAMES_NO_KIND = /^(?:name|title|item|entry|label|id|key|subject)?$|[^a-z ]/;

/** English sentences where the heading fits one. Otherwise a form that needs no grammar: "France, capital: Paris". */
export function phrasingOf(column: string, nameColumn: string | null, language: string): Phrasing {
  const label = labelOf(column, language);
  const [, noun = label, unit = ""] = /^(.+?)( \(.+\))$/.exec(label) ?? [];
  const kind = labelOf(nameColumn ?? "", language).replace(/ name$/, "");
  const which = NAMES_NO_KIND.test(kind) || NO_NOUN.test(kind) ? "one" : kind;
  const pair = (name: string, value: string) => `${name} — ${label}: ${value}`;

  const neutral: Phrasing = {
    question: (name) => `${name} — ${label.replace(/\?$/, "")}?`,
    claim: pair,
    gap: (name) => pair(name, GAP),
    clue: (value) => language === "en" ? `Which ${which} fits? ${capitalised(label)}: ${value}` : pair(GAP, value),
    yesOrNo: (name, isYes) => pair(name, language === "en" ? isYes ? "yes" : "no" : isYes ? "✓" : "✗"),
  };
  if (language !== "en" || NO_NOUN.test(noun) || noun.split(" ").length > 4) return neutral;

  const claim = (name: string, value: string) => `The ${noun}${unit} of ${name} is ${value.replace(/\.$/, "")}.`;
  return {
    ...neutral,
    question: (name) => `What is the ${noun}${unit} of ${name}?`,
    claim,
    gap: (name) => claim(name, GAP),
    clue: (value) =>
      value.length > 40
        ? neutral.clue(value)
        : which === "one"
        ? `Whose ${label} is ${value}?`
        : `Which ${which} has ${value} as its ${label}?`,
  };
}

const capitalised = (text: string) => text.replace(/^./, (first) => first.toUpperCase());

/** "Date of Birth" and "date_of_birth" as "date of birth". GDP keeps its capitals, and so does another language. */
function labelOf(heading: string, language: string): string {
  const words = heading.replace(/_|(?<=[a-z]{2})\.?(?=[A-Z][a-z])/g, " ").trim().split(/\s+/);
  if (language !== "en") return words.join(" ");
  const isWord = (word: string) => /^[A-Z](?:[a-z]+|[A-Z]{4,})\W?$/.test(word) || FUNCTION_WORDS.get("en")!.has(word.toLowerCase()) && word !== "US";
  return words.map((word) => isWord(word) ? word.toLowerCase() : word).join(" ");
}
