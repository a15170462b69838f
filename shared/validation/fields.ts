import type { Fact } from "../reading/shapes.ts";
import { wordsOf } from "../text/words.ts";
import type { FactSchema } from "./fact-schema.ts";
import { datesIn, figuresIn } from "./grounding/mentions.ts";

export type Fields = Fact["fields"];

type Field = FactSchema[number];

/**
 * The fields as their schema types them, or why they break it. A value that the statement does not give is left out,
 * since nothing would vouch for it.
 */
export function fitFields(
  given: Fields,
  schema: FactSchema,
  statement: string,
  language: string,
): Fields | "unknown_field" | "wrong_field_type" | "missing_field" {
  const fitted: Fields = {};
  for (const [name, written] of Object.entries(given)) {
    const field = schema.find((known) => known.name === name);
    if (!field) return "unknown_field";
    const value = typed(written, field, language);
    if (value === undefined) return "wrong_field_type";
    if (isStated(value, statement, language)) fitted[name] = value;
  }
  return schema.some(({ name, required }) => required && !Object.hasOwn(fitted, name)) ? "missing_field" : fitted;
}

export function isStated(value: string | number, statement: string, language: string): boolean {
  if (typeof value === "number") return figuresIn(statement, language).some((figure) => figure.value === value);
  const [words, stated] = [wordsOf(value), new Set(wordsOf(statement))];
  return words.length > 0 && words.every((word) => stated.has(word));
}

function typed(value: Fields[string], { type }: Field, language: string): string | number | undefined {
  const text = `${value}`.trim();
  if (type === "text") return text;
  if (type === "date") return /\d/.test(text) || datesIn(text, language).length > 0 ? text : undefined;
  // A bare 2000 reads as a year.
  return typeof value === "number" ? value : figuresIn(text, language)[0]?.value ?? datesIn(text, language)[0]?.year;
}
