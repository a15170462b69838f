import { GAP } from "../wording.ts";

/** The ways to ask about one cell. */
export interface Phrasing {
  /** The statement, with other words or a gap for its value. */
  claim(value: string): string;
  /** Absent unless the statement is a sentence that turns into a question without doubt. */
  question?: string;
  /** Gives the value and asks for the name. */
  clue(value: string): string;
}

const NAMES_A_KIND = /^(?!(?:name|title|text|item|entry|label|id|key|subject|full)$)[a-z]+(?<![^su]s|ed)$/;

/** "beer_servings" as "beer servings". */
export const spaced = (heading: string) => heading.replaceAll("_", " ");

/** Works from the fact's own statement, so that a quiz words a cell as the fact does. */
export function phrasingOf(
  statement: string,
  name: string,
  writtenValue: string,
  nameColumn: string | null,
): Phrasing | undefined {
  const at = statement.lastIndexOf(writtenValue);
  const before = statement.slice(0, at).replace(/ – .*$/, spaced);
  const after = statement.slice(at + writtenValue.length);
  if (at < 0 || !before.includes(name)) return undefined;

  const claim = (value: string) => before + (after === "." ? value.replace(/\.$/, "") : value) + after;
  const kind = nameColumn?.toLowerCase().replace(/[ _]name$/, "") ?? "";
  const which = NAMES_A_KIND.test(kind) ? `Which ${kind}` : undefined;
  const frame = before.replace(name, "\0");

  const [, attribute, article, verb] = /^The (.+) of (the )?\0 (is|are) $/.exec(frame) ?? [];
  if (attribute) {
    const unit = after.replace(/\.$/, "");
    return {
      claim,
      question: unit ? undefined : `What ${verb} the ${attribute} of ${article ?? ""}${name}?`,
      clue: (value) =>
        which && value.length <= 40
          ? `${which} has ${value}${unit} as its ${attribute}?`
          : `The ${attribute} of ${GAP} ${verb} ${value.replace(/\.$/, "")}${unit}.`,
    };
  }

  const [, the, event, link] = /^(The )?\0 was (\w+) (in|on|by) $/.exec(frame) ?? [];
  const subject = the ? `the ${name}` : name;
  return {
    claim,
    question: event && (link === "by" ? `By whom was ${subject} ${event}?` : `When was ${subject} ${event}?`),
    clue: (value) => event && which ? `${which} was ${event} ${link} ${value}?` : claim(value).replace(name, GAP),
  };
}
