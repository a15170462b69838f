// Who did what to whom, and which figure belongs to what. The same words in another order can say the reverse.
import { type Alignment, type Pair, stepsOf } from "./alignment.ts";
import { OPPOSED_PREPOSITIONS, SPEECH } from "./english.ts";
import type { GroundingReason } from "./reasons.ts";
import type { Term } from "./terms.ts";

export function wrongRoles(alignment: Alignment): GroundingReason | undefined {
  if (swapsFigures(alignment)) return "numbers_swapped";
  if (swapsVoice(alignment) || swapsOwner(alignment)) return "roles_swapped";
  const turned = alignment.pairs.filter(hasOpposedPreposition);
  if (turned.length > 1) return "roles_swapped";
  const reversal = reversalIn(alignment);
  const isPlain = reversal?.every(({ claimed, given }) => claimed.isCapitalised && given.isCapitalised) &&
    reversal[0].claimed.preposition === reversal[1].given.preposition &&
    reversal[1].claimed.preposition === reversal[0].given.preposition;
  if (isPlain) return "roles_swapped";
  return reversal || turned.length > 0 ? "context_dropped" : undefined;
}

const hasOpposedPreposition = ({ claimed, given }: Pair) =>
  OPPOSED_PREPOSITIONS.has([claimed.preposition, given.preposition].sort().join(" "));

/** A phrase that keeps its preposition can stand anywhere. */
const keepsPreposition = ({ claimed, given }: Pair) =>
  claimed.preposition !== undefined && claimed.preposition === given.preposition;

const owns = (term: Term, terms: Term[]) => terms[term.place + 1]?.lead[0] === "'s";

const kindOf = ({ figure, date }: Term) => date ? "date" : figure && `${figure.unit}`;

/** Whether two figures of a kind have changed places, while the word next to one of them has not. */
function swapsFigures({ pairs }: Alignment): boolean {
  const figures = pairs.filter(({ claimed }) => kindOf(claimed));
  const isBeside = (one: Pair, other: Pair) =>
    Math.abs(one.claimed.place - other.claimed.place) === 1 && one.claimed.clause === other.claimed.clause;
  return figures.some((figure) =>
    figures.some((rival) => {
      if (kindOf(rival.claimed) !== kindOf(figure.claimed) || rival.claimed.text === figure.claimed.text) return false;
      const isCrossed = (figure.claimed.place < rival.claimed.place) !== (figure.given.place < rival.given.place);
      if (!isCrossed) return false;
      if (isBeside(figure, rival)) return !keepsPreposition(figure) && !keepsPreposition(rival);
      return pairs.some((word) =>
        !kindOf(word.claimed) && isBeside(word, figure) && word.given.clause === rival.given.clause &&
        word.given.place - rival.given.place === word.claimed.place - figure.claimed.place
      );
    })
  );
}

/** "Ruiz is Okafor's father" for "Okafor is Ruiz's father". */
function swapsOwner({ claim, sentence, pairs }: Alignment): boolean {
  return pairs.some(({ claimed, given }) => owns(claimed, claim) && !owns(given, sentence)) &&
    pairs.some(({ claimed, given }) => !owns(claimed, claim) && owns(given, sentence) && !claimed.preposition);
}

/** "Was attacked" for "attacked", with the same subject. */
function swapsVoice(alignment: Alignment): boolean {
  const takesObject = (verb: Term, terms: Term[]) => {
    const next = terms[verb.place + 1];
    return next?.clause === verb.clause && !next.preposition &&
      (next.isCapitalised || next.lead.length > 0 || /[^s]s$/.test(next.word));
  };
  return stepsOf(alignment).some(([subject, verb], step) => {
    const { claimed, given } = verb;
    if (claimed.isPassive === given.isPassive || subject.given.place > given.place) return false;
    const object = alignment.pairs[step + 2];
    const [active, passive] = claimed.isPassive ? [object?.given, object?.claimed] : [object?.claimed, object?.given];
    if (object && object.given.place > given.place && passive!.preposition === "by" && !active!.preposition) {
      return true;
    }
    return subject.given.place === given.place - 1 &&
      (claimed.isPassive ? takesObject(given, alignment.sentence) : takesObject(claimed, alignment.claim));
  });
}

/** Two terms that stand on opposite sides of a third in the claim and in the evidence, with no passive to explain it. */
function reversalIn({ claim, sentence, pairs }: Alignment): [Pair, Pair] | undefined {
  const isOwner = ({ claimed, given }: Pair) =>
    owns(claimed, claim) && given.preposition === "of" || owns(given, sentence) && claimed.preposition === "of";
  const bound = pairs.filter((pair) =>
    !keepsPreposition(pair) && !isOwner(pair) && !pair.claimed.date && !SPEECH.has(pair.claimed.word)
  );
  const turns = pairs.filter(({ claimed, given }) => claimed.isPassive !== given.isPassive);
  for (const middle of pairs.filter(({ claimed }) => !claimed.isCapitalised && !claimed.date)) {
    const before = bound.findLast(({ claimed, given }) =>
      claimed.place < middle.claimed.place && given.place > middle.given.place
    );
    const after = bound.find(({ claimed, given }) =>
      claimed.place > middle.claimed.place && given.place < middle.given.place
    );
    if (before && after && turns.length === 0) return [before, after];
  }
}
