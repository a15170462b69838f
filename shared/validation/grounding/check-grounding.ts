import { languageOf } from "../../text/language.ts";
import { splitSentences } from "../../text/sentences.ts";
import { wordsOf } from "../../text/words.ts";
import { datesIn, figuresIn, namesIn } from "./mentions.ts";

const VERDICTS = {
  verbatim: "supported",
  name_not_in_evidence: "unsupported",
  number_differs: "unsupported",
  date_differs: "unsupported",
  paraphrase: "unsettled",
} as const;

export type GroundingReason = keyof typeof VERDICTS;

export interface Grounding {
  /** "unsettled" is for a claim that rules can neither confirm nor refute. */
  verdict: "supported" | "unsupported" | "unsettled";
  reason: GroundingReason;
}

/** Whether the evidence says what the claim says, by rules alone. */
export function checkGrounding(claim: string, evidence: string, language = languageOf(evidence)): Grounding {
  const reason = reasonFor(claim, evidence, language);
  return { verdict: VERDICTS[reason], reason };
}

function reasonFor(claim: string, evidence: string, language: string): GroundingReason {
  const claimed = wordsOf(claim).join(" ");
  if (claimed && [evidence, ...splitSentences(evidence)].some((text) => wordsOf(text).join(" ") === claimed)) {
    return "verbatim";
  }
  const words = new Set(wordsOf(evidence));
  if (namesIn(claim, language).some(({ text }) => wordsOf(text).some((word) => !words.has(word)))) {
    return "name_not_in_evidence";
  }
  const values = new Set(figuresIn(evidence, language).map(({ value }) => value));
  if (figuresIn(claim, language).some(({ value }) => !values.has(value))) return "number_differs";
  const months = new Set(datesIn(evidence, language).map(({ month }) => month));
  return datesIn(claim, language).some(({ month }) => month && !months.has(month)) ? "date_differs" : "paraphrase";
}
