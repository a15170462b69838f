import { z } from "zod";
import { givesAway, overlap } from "./answers.ts";
import { contentEdges, type Edges, FALSE, positionEdges, TRUE } from "./guessing.ts";
import type { Style } from "./shapes.ts";

/** How many right answers a way of guessing may be ahead of chance, or behind it. */
const MAX_EDGE = 2.5;
const DRAWS = 10;
const WRONG_OPTIONS = 3;

export const dealtSchema = z.array(z.object({ style: z.string(), options: z.array(z.string()), answer: z.string() }));

/** Must not follow from anything that a player can see. */
export type Random = () => number;

/** A challenge before it is stored. */
export interface Draft {
  style: Style;
  question: string;
  answer: string;
  options?: string[];
  /** Other ways to type the answer. */
  accepted?: string[];
  /** What an answer in the player's own words must mention. */
  keyTerms?: string[];
  /** The rows of its sheet that gave the wrong options. It is made again if one of them changes. */
  borrowedFrom?: number[];
}

/** Makes challenges that are fair to play, or makes none. */
export interface Dealer {
  random: Random;
  typed(draft: Draft): Draft[];
  /** `drawWrong` proposes wrong options, and is asked again while they would not do. */
  choice(draft: Draft, drawWrong: () => string[]): Draft[];
  trueOrFalse(truth: string, falsehood: string): Draft[];
  /** Options that must stay as they are, in a fair order. */
  arrange(style: Style, options: string[], answer: string): string[];
}

/**
 * Chance alone does not keep guessing at chance: real answers are the short common value, or the long careful one. So
 * the dealer keeps the score of each way of guessing, from the challenges dealt before, and draws again when it leans.
 */
export function createDealer(random: Random, dealtBefore: z.infer<typeof dealtSchema> = []): Dealer {
  const scores = new Map<string, Edges>();
  const scoreOf = (style: string) => scores.get(style) ?? scores.set(style, {}).get(style)!;
  const add = (score: Edges, edges: Edges) => {
    for (const way in edges) score[way] = (score[way] ?? 0) + edges[way]!;
  };
  /** Keeps the edges if none takes a score further past the limit. */
  const admit = (style: Style, edges: Edges) => {
    const score = scoreOf(style);
    for (const way in edges) {
      const before = score[way] ?? 0;
      if (Math.abs(before + edges[way]!) > Math.max(MAX_EDGE, Math.abs(before)) + 1e-9) return false;
    }
    add(score, edges);
    return true;
  };

  for (const { style, options, answer } of dealtBefore) {
    add(scoreOf(style), { ...positionEdges(options, answer), ...contentEdges(options, answer) });
  }

  /** The first layout that keeps the positions even or, failing that, the one whose position is furthest behind. */
  function layOut(style: Style, layouts: { options: string[]; answer: string }[]) {
    const fair = shuffled(layouts, random).find(({ options, answer }) => admit(style, positionEdges(options, answer)));
    if (fair) return fair;
    const scores = layouts.map((_, place) => scoreOf(style)[`position ${place + 1}`] ?? 0);
    const behind = layouts[scores.indexOf(Math.min(...scores))]!;
    add(scoreOf(style), positionEdges(behind.options, behind.answer));
    return behind;
  }

  function arrange(style: Style, options: string[], answer: string): string[] {
    const wrong = shuffled(options.filter((option) => option !== answer), random);
    return layOut(style, options.map((_, place) => ({ options: wrong.toSpliced(place, 0, answer), answer }))).options;
  }

  return {
    random,
    arrange,
    typed: (draft) => givesAway(draft.question, draft.answer) ? [] : [draft],

    choice(draft, drawWrong) {
      const { style, question, answer } = draft;
      for (let draw = 0; draw < DRAWS; draw++) {
        const options = [answer];
        for (const wrong of drawWrong()) {
          if (options.length <= WRONG_OPTIONS && !options.some((option) => overlap(option, wrong))) options.push(wrong);
        }
        if (options.length <= WRONG_OPTIONS || standsOut(options) || givesAway(question, answer, options.slice(1))) {
          continue;
        }
        if (admit(style, contentEdges(options, answer))) {
          return [{ ...draft, options: arrange(style, options, answer) }];
        }
      }
      return [];
    },

    trueOrFalse(truth, falsehood) {
      const { options, answer } = layOut(
        "true_false",
        [TRUE, FALSE].map((answer) => ({ options: [TRUE, FALSE], answer })),
      );
      return [{ style: "true_false", question: answer === TRUE ? truth : falsehood, answer, options }];
    },
  };
}

/** Whether one option is far longer than the rest, or far shorter. */
function standsOut(options: string[]): boolean {
  const lengths = options.map(({ length }) => length).sort((a, b) => a - b);
  const isFarBelow = (short: number, long: number) => long > 1.5 * short + 6;
  return isFarBelow(lengths.at(-2)!, lengths.at(-1)!) || isFarBelow(lengths[0]!, lengths[1]!);
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items.map((item) => ({ item, place: random() })).sort((a, b) => a.place - b.place).map(({ item }) => item);
}

/** A few items at random, perhaps with repeats, at a cost that does not grow with the list. */
export function someOf<Item>(items: readonly Item[], random: Random, count = 6): Item[] {
  if (items.length <= count) return shuffled(items, random);
  return Array.from({ length: count }, () => items[Math.floor(random() * items.length)]!);
}
