// Whether the evidence asserts what the claim does, or denies it, doubts it or says the opposite.
import { type Alignment, matches, stepsOf } from "./alignment.ts";
import type { GroundingReason } from "./reasons.ts";
import type { Term } from "./terms.ts";
import { areOpposites } from "./word-meanings.ts";

/** For a claim whose every term the sentence has. */
export function wrongPolarity(alignment: Alignment): GroundingReason | undefined {
  const { claim, sentence, pairs, used } = alignment;
  const flipped = pairs.filter(({ claimed, given }) => !claimed.negated !== !given.negated);
  const isNegated = (terms: Term[]) => terms.some(({ negated }) => negated);
  if (
    flipped.some(({ claimed, given }) => (claimed.negated ?? given.negated) === "direct") &&
    isNegated(claim) !== isNegated([...used])
  ) {
    return "negation_differs";
  }
  if (!claim.some(({ hedged }) => hedged) && pairs.some(({ given }) => given.hedged === "direct")) {
    return "hedge_dropped";
  }

  // "Did not win the first race" is not "did not win".
  const isWidened = isNegated([...used]) &&
    sentence.some((given) =>
      given.negated && !used.has(given) &&
      pairs.some((pair) => pair.given.negated && pair.given.clause === given.clause)
    );
  const isMoved = pairs.some(({ claimed, given }) =>
    !claimed.hedged !== !given.hedged || claimed.isFuture !== given.isFuture
  );
  return flipped.length > 0 || isWidened || isMoved ? "scope_unclear" : undefined;
}

/** Whether the sentence has the opposite of a term just where the claim has the term: "rose" for "fell". */
export function saysOpposite(alignment: Alignment, missing: Term[]): boolean {
  const { sentence, pairs } = alignment;
  const opposes = (claimed: Term, given: Term) =>
    !claimed.negated === !given.negated && areOpposites(claimed.key, given.key);
  const [changed] = missing;
  if (changed) {
    const clauses = new Set(
      pairs.filter(({ claimed }) => Math.abs(claimed.place - changed.place) === 1).map(({ given }) => given.clause),
    );
    return missing.length === 1 &&
      sentence.some((given) => clauses.has(given.clause) && !alignment.used.has(given) && opposes(changed, given));
  }
  // "Sales rose but profits fell" has every word of "profits rose".
  return stepsOf(alignment).some(([from, to]) => {
    const next = sentence[from.given.place + 1];
    return from.claimed.clause === to.claimed.clause && next?.clause === from.given.clause &&
      sentence[next.place + 1] !== to.given && !matches(to.claimed, next) && opposes(to.claimed, next);
  });
}
