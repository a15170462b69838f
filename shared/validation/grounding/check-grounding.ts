import { languageOf } from "../../text/language.ts";
import { splitSentences } from "../../text/sentences.ts";
import { checkEnglish, readsAsEnglish } from "./english-claims.ts";
import { checkOtherLanguage } from "./other-languages.ts";
import { misquotes } from "./quotations.ts";
import { type GroundingReason, type Verdict, VERDICTS } from "./reasons.ts";

export type { GroundingReason };

export interface Grounding {
  verdict: Verdict;
  reason: GroundingReason;
}

const MAX_CLAIM_LENGTH = 2000;
const MAX_EVIDENCE_LENGTH = 500_000;

/** Whether the evidence says what the claim says, by rules alone. With no language, the evidence decides it. */
export function checkGrounding(claim: string, evidence: string, language?: string): Grounding {
  const reason = reasonFor(claim, evidence, language);
  return { verdict: VERDICTS[reason], reason };
}

/** For a claim that is to be published. Rules cannot tell whose word may be told as fact, so that is left unsettled. */
export function checkForPublishing(claim: string, evidence: string, language: string): Grounding {
  const { verdict, reason } = checkGrounding(claim, evidence, language);
  return { verdict: reason === "speaker_dropped" ? "unsettled" : verdict, reason };
}

function reasonFor(claim: string, evidence: string, stated: string | undefined): GroundingReason {
  if (![claim, evidence].every((text) => /[\p{L}\p{N}]/u.test(text))) return "empty";
  if (claim === evidence) return "verbatim";
  if (claim.length > MAX_CLAIM_LENGTH || evidence.length > MAX_EVIDENCE_LENGTH) return "too_long";

  const sentences = splitSentences(evidence);
  if ([evidence, ...sentences].map(bare).includes(bare(claim))) return "verbatim";
  if (misquotes(claim, evidence)) return "misquoted";

  const language = languageOf(evidence, stated);
  if (language !== "en") return checkOtherLanguage(claim, sentences, language);
  const reason = checkEnglish(claim, sentences);
  // English is also the guess for a language that is not known, whose word for "not" would pass for a detail left out.
  return VERDICTS[reason] === "supported" && !readsAsEnglish(evidence, claim) ? "language_not_covered" : reason;
}

const bare = (sentence: string) => sentence.normalize().replace(/\s+/g, " ").trim().replace(/ ?[.。]$/, "");
