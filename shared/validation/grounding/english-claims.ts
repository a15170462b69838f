import { splitSentences } from "../../text/sentences.ts";
import { wordsOf } from "../../text/words.ts";
import { unexplained } from "./additions.ts";
import { align, type Alignment, matches } from "./alignment.ts";
import { ONLY_ENGLISH, SMALL_WORDS } from "./english.ts";
import { dropsContext, dropsSpeaker } from "./omissions.ts";
import { wrongParticular } from "./particulars.ts";
import { saysOpposite, wrongPolarity } from "./polarity.ts";
import { type GroundingReason, VERDICTS } from "./reasons.ts";
import { wrongRoles } from "./roles.ts";
import { changesSmallWords } from "./small-words.ts";
import { isSpliced } from "./splices.ts";
import { type Term, termsOf } from "./terms.ts";

/** How many of the sentences most like the claim it is laid over. */
const SENTENCES_TRIED = 4;
/** A claim with no more than this share of its terms anywhere in the evidence is about something else. */
const UNRELATED_SHARE = 0.2;

/** Each sentence of the claim must rest on one of the evidence, and the worst of them speaks for it. */
export function checkEnglish(claim: string, sentences: string[]): GroundingReason {
  const evidence = sentences.map(termsOf);
  const reasons = splitSentences(claim).map((sentence) => checkSentence(termsOf(sentence), evidence));
  const firstThatIs = (verdict: string) => reasons.find((reason) => VERDICTS[reason] === verdict);
  return firstThatIs("unsupported") ?? firstThatIs("unsettled") ??
    (reasons.includes("speaker_dropped") ? "speaker_dropped" : "close_wording");
}

function checkSentence(claim: Term[], evidence: Term[][]): GroundingReason {
  const wrong = wrongParticular(claim, evidence);
  if (wrong) return wrong;

  const countIn = (terms: Term[]) => claim.filter((claimed) => terms.some((given) => matches(claimed, given))).length;
  const found = countIn(evidence.flat());
  if (found <= claim.length * UNRELATED_SHARE) return claim.length > 3 ? "unrelated" : "paraphrase";

  const reasons = evidence.map((sentence) => ({ sentence, count: countIn(sentence) }))
    .sort((a, b) => b.count - a.count).slice(0, SENTENCES_TRIED)
    .map(({ sentence }) => judge(align(claim, sentence), evidence));
  if (reasons.includes("close_wording")) return "close_wording";
  return reasons.includes("speaker_dropped") ? "speaker_dropped" : reasons[0]!;
}

function judge(alignment: Alignment, evidence: Term[][]): GroundingReason {
  const missing = unexplained(alignment, evidence);
  if (saysOpposite(alignment, missing)) return "direction_differs";
  if (missing.length > 0) {
    return missing.every(({ figure, date }) => figure || date) ? "figure_approximate" : "paraphrase";
  }
  if (alignment.used.size < 2) return "paraphrase";
  const wrong = wrongPolarity(alignment) ?? wrongRoles(alignment);
  if (wrong) return wrong;
  if (dropsContext(alignment) || isSpliced(alignment) || changesSmallWords(alignment)) return "context_dropped";
  return dropsSpeaker(alignment) ? "speaker_dropped" : "close_wording";
}

/** Whether the evidence is plainly English, or has no word that the claim lacks, so that it does not matter. */
export function readsAsEnglish(evidence: string, claim: string): boolean {
  const words = wordsOf(evidence);
  const claimed = new Set(wordsOf(claim));
  const smallWords = new Set(words.filter((word) => SMALL_WORDS.has(word) && word !== "s"));
  return words.some((word) => ONLY_ENGLISH.has(word)) || smallWords.size > 1 && !/(?![a-z])\p{Ll}/u.test(evidence) ||
    words.every((word) => claimed.has(word) || /^\d/.test(word));
}
