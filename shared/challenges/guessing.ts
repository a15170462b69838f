import { figuresIn } from "../validation/grounding/mentions.ts";
import { remembered } from "./remembered.ts";

export const TRUE = "True";
export const FALSE = "False";

/** How much better than chance each way of guessing does, in right answers. */
export type Edges = Record<string, number>;

/** The edge of always picking one position. For true or false, the first is "true". */
export function positionEdges(options: string[], answer: string): Edges {
  return Object.fromEntries(
    options.map((option, place) => [`position ${place + 1}`, Number(option === answer) - 1 / options.length]),
  );
}

/** The edge of picking the longest option, the shortest, or the lowest number, the next and so on. Ties share it. */
export function contentEdges(options: string[], answer: string): Edges {
  const edgeOf = (measures: number[], picked: number) =>
    Number(measures[options.indexOf(answer)] === picked) / measures.filter((measure) => measure === picked).length -
    1 / options.length;

  const lengths = options.map(({ length }) => length);
  const values = options.map(valueOf);
  // A player can tell these kinds apart, so a lean in one must not be paid for by a lean in another.
  const kind = values.some(Number.isNaN) ? "text" : /\d/.test(answer) ? "digits" : "number word";
  const edges: Edges = {
    [`longest ${kind}`]: edgeOf(lengths, Math.max(...lengths)),
    [`shortest ${kind}`]: edgeOf(lengths, Math.min(...lengths)),
  };
  if (kind !== "text") {
    values.toSorted((a, b) => a - b).forEach((value, rank) => edges[`${kind} ${rank + 1}`] = edgeOf(values, value));
  }
  return edges;
}

/** The number or date that an option stands for, or NaN. */
export const valueOf = remembered((option) => {
  if (/^-?[\d,]+(?:\.\d+)?$/.test(option)) return Number(option.replaceAll(",", ""));
  if (/^\d\d? [A-Z][a-z]+ \d{4}$/.test(option)) return Date.parse(option);
  return /\d|^[a-z]+$/i.test(option) ? figuresIn(option)[0]?.value ?? NaN : NaN;
});
