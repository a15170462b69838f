// A claim's names, numbers and dates must be somewhere in its evidence, however the rest is worded.
import { mentionsAgree } from "./agreement.ts";
import { matches } from "./alignment.ts";
import { AUXILIARIES, NOT_NAMES, SPEECH } from "./english.ts";
import type { GroundingReason } from "./reasons.ts";
import { isAttached, isName, type Term } from "./terms.ts";
import { isParticiple } from "./word-forms.ts";

/** These are words as often as numbers: "one of them", "the two sides". */
const HARDLY_NUMBERS = /^(?:one|two|first|second)$/i;

export function wrongParticular(claim: Term[], evidence: Term[][]): GroundingReason | undefined {
  const terms = evidence.flat();
  if (nameRuns(claim).some((name) => !isNamed(name, evidence))) return "name_not_in_evidence";

  for (const claimed of claim.filter(({ figure, date }) => figure || date)) {
    if (terms.some((given) => mentionsAgree(claimed, given))) continue;
    const { figure } = claimed;
    if (!figure) return "date_differs";
    const isRelabelled = terms.some(({ figure: given }) => given?.value === figure.value && given.unit !== figure.unit);
    const hasRival = terms.some((given) => given.figure?.unit === figure.unit);
    if (hasRival || !HARDLY_NUMBERS.test(claimed.text)) return isRelabelled ? "unit_differs" : "number_differs";
  }
}

/** Each run of capitalised terms that is a name. */
function nameRuns(terms: Term[]): Term[][] {
  const runs: Term[][] = [];
  for (const term of terms.filter(({ isCapitalised }) => isCapitalised)) {
    if (isAttached(term) && terms[term.place - 1]!.isCapitalised) runs.at(-1)!.push(term);
    else runs.push([term]);
  }
  return runs.filter((run) => run.some(isName) || isSubjectName(run[0]!, terms[1]));
}

/** A singular with no article before it and a verb after it is nearly always a name: "Okafor said". */
function isSubjectName({ word }: Term, next: Term | undefined): boolean {
  if (!next || NOT_NAMES.has(word) || /(?:s|ing|ed|ly|[st]ion|ment|ity|ness|[ae]nce|ism|age|ure)$/.test(word)) {
    return false;
  }
  return next.lead.length === 0
    ? isParticiple(next.word) || SPEECH.has(next.word)
    : AUXILIARIES.has(next.lead[0]!) || next.lead[0] === "'s";
}

/** In whole, in part, by its initials or in another form, but not with a part of it changed. */
function isNamed(name: Term[], evidence: Term[][]): boolean {
  const terms = evidence.flat();
  const found = name.map((part) => terms.some((given) => isFormOf(part, given)));
  if (!found.includes(false)) return true;
  if (!found.includes(true)) {
    const initials = (run: Term[]) => run.map(({ word }) => word[0]).join("");
    if (name.length > 1) return terms.some(({ word, isCapitalised }) => isCapitalised && word === initials(name));
    return /^\p{Lu}\.?\p{Lu}/u.test(name[0]!.text) &&
      evidence.some((sentence) =>
        initials(sentence.filter(({ isCapitalised }) => isCapitalised)).includes(name[0]!.word)
      );
  }
  // "Ana Ruiz" is not "Eva Ruiz".
  return !name.some((part, at) =>
    found[at] &&
    [-1, 1].some((side) =>
      found[at + side] === false && evidence.some((sentence) =>
        sentence.some((given) => {
          const beside = sentence[given.place + side];
          return matches(part, given) && beside?.isCapitalised && isAttached(side < 0 ? given : beside) &&
            !NOT_NAMES.has(beside.word) &&
            !NOT_NAMES.has(name[at + side]!.word) && !name.some((other) => isFormOf(other, beside));
        })
      )
    )
  );
}

/** "Croatia" and "Croatian", "Alex" and "Alexander". */
function isFormOf(one: Term, other: Term): boolean {
  if (one.key === other.key || one.country && other.country) return one.key === other.key;
  const [short, long] = [one.word, other.word].sort((a, b) => a.length - b.length) as [string, string];
  return short.length > 2 && long.startsWith(short.slice(0, Math.max(4, short.length - 1)));
}
