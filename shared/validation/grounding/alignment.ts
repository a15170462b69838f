import { mentionsAgree } from "./agreement.ts";
import { isName, type Term } from "./terms.ts";
import { isKindOf } from "./word-meanings.ts";

/** A term of the claim, and where the evidence has it. */
export interface Pair {
  claimed: Term;
  given: Term;
}

/** A claim laid over one sentence of the evidence. */
export interface Alignment {
  claim: Term[];
  sentence: Term[];
  /** In the claim's order. */
  pairs: Pair[];
  /** The terms of the sentence that are in a pair. */
  used: Set<Term>;
}

/** Only so many places are tried for a term, which keeps the cost linear however a sentence repeats itself. */
const PLACES_TRIED = 8;
const COSTS = { skip: 1, back: 2, reuse: 4, eachTermPassed: 0.01, otherPolarity: 0.5 };

export function matches(claimed: Term, given: Term): boolean {
  if (claimed.figure || claimed.date) return mentionsAgree(claimed, given) === "fully";
  if (isKindOf(given.key, claimed.key)) return !claimed.negated && !isName(claimed);
  if (claimed.key !== given.key) return false;
  // "A French attack" may be "an attack from France", but not one on it.
  if (claimed.country?.isAdjective !== given.country?.isAdjective) {
    return /^(?:of|from|)$/.test((claimed.country?.isAdjective ? given : claimed).preposition ?? "");
  }
  // Mr Williams is not Mr William.
  return claimed.word === given.word || claimed.country !== undefined || !claimed.isCapitalised || !given.isCapitalised;
}

/** In as few and as close pieces as it can be. Terms that the sentence lacks are left out. */
export function align(claim: Term[], sentence: Term[]): Alignment {
  type Path = Pair & { cost: number; before?: Path };
  const cheapest = (paths: Path[]) => paths.reduce((best, path) => path.cost < best.cost ? path : best);

  let paths: Path[] = [];
  for (const claimed of claim) {
    const places = sentence.filter((given) => matches(claimed, given)).slice(0, PLACES_TRIED);
    if (places.length === 0) continue;
    paths = places.map((given) => {
      const own = !claimed.negated === !given.negated && !claimed.hedged === !given.hedged ? 0 : COSTS.otherPolarity;
      if (paths.length === 0) return { claimed, given, cost: own };
      return cheapest(
        paths.map((before) => ({ claimed, given, before, cost: before.cost + own + stepCost(before.given, given) })),
      );
    });
  }

  const pairs: Pair[] = [];
  for (let path = paths.length > 0 ? cheapest(paths) : undefined; path; path = path.before) pairs.unshift(path);
  return { claim, sentence, pairs, used: new Set(pairs.map(({ given }) => given)) };
}

function stepCost(from: Term, to: Term): number {
  const distance = to.place - from.place;
  if (distance === 1) return 0;
  return (distance > 0 ? COSTS.skip : distance < 0 ? COSTS.back : COSTS.reuse) +
    COSTS.eachTermPassed * Math.abs(distance);
}

/** Each pair with the one after it. */
export const stepsOf = ({ pairs }: Alignment) => pairs.slice(1).map((to, index) => [pairs[index]!, to] as const);
