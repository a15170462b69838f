// From what a model answered to claims that have been judged against the sentences that it cited.

import { cleanLine } from "../../text/plain-text.ts";
import { isStated } from "../../validation/fields.ts";
import { fingerprintOf } from "../../validation/fingerprint.ts";
import { checkForPublishing } from "../../validation/grounding/check-grounding.ts";
import { type Claim, judgeClaim, type Judgement } from "../../validation/judge-claim.ts";
import { hasFlaw } from "../../validation/flaws.ts";
import { type Measure, measuresOf } from "../measures.ts";
import type { Sentence } from "./excerpt.ts";
import { type Extraction, FACTS_PER_READING } from "./extraction-prompt.ts";
import type { StoryText } from "./story-text.ts";

const BEST_FIRST = ["validated", "pending", "rejected"];
/** The sentences before can supply a name or a detail, but cannot outvote one that says otherwise. */
const MAY_BE_SAID_EARLIER = ["name_not_in_evidence", "date_differs", "number_differs"];

type Stated = Omit<Claim, "evidence">;

/** As commit_story_reading() takes it. */
export type QuotedClaim = Judgement & {
  figures?: Measure[] | null;
  articleId?: number;
  revision?: number;
  quote?: string;
};

/** One claim for each sentence that is cited, since each must bear the statement out by itself. */
export function judgeExtraction(
  { facts, repeats }: Extraction,
  story: StoryText,
  sentences: Sentence[],
): QuotedClaim[] {
  const { language, known } = story;
  const citations: [Stated, number[]][] = [
    ...repeats.flatMap(({ known: number, from }): [Stated, number[]][] =>
      known[number - 1] ? [[{ statement: known[number - 1]!.statement, language }, from]] : []
    ),
    ...facts.slice(0, 2 * FACTS_PER_READING).map((fact): [Stated, number[]] => [statedBy(fact, story), fact.from]),
  ];

  const used = new Set<Sentence>();
  return citations.flatMap(([stated, numbers]) => {
    const cited = [...new Set(numbers)].flatMap((number) => sentences[number - 1] ?? []);
    if (cited.length === 0) {
      return stated.schema ? [judgeClaim({ ...stated, evidence: null, flaw: "quote_not_found" })] : [];
    }

    const judged = cited.filter((sentence) => !used.has(sentence))
      .map((sentence) => ({ sentence, claim: judgeAgainst(stated, sentence) })).sort((a, b) =>
        rank(a.claim) - rank(b.claim)
      );
    // An article vouches for a fact once.
    const standing = [...Map.groupBy(judged, ({ sentence }) => sentence.articleId).values()].map(([best]) => best!)
      .filter(({ claim }) => claim.status !== "rejected");
    for (const { sentence } of standing) used.add(sentence);
    return (standing.length > 0 || !stated.schema ? standing : judged.slice(0, 1)).map(({ claim }) => claim);
  });
}

const rank = ({ status }: Judgement) => BEST_FIRST.indexOf(status);

function statedBy(
  { text, subject, fields }: Extraction["facts"][number],
  { language, schema, known }: StoryText,
): Stated {
  const written = cleanLine(text);
  const saysTheSame = (other: string) =>
    checkForPublishing(written, other, language).verdict === "supported" &&
    checkForPublishing(other, written, language).verdict === "supported";
  const statement = known.find((fact) => saysTheSame(fact.statement))?.statement ?? written;
  return {
    statement,
    language,
    schema,
    subject: isStated(subject, statement, language) ? cleanLine(subject) : null,
    fields: Object.fromEntries(
      fields.map((field) => cleanLine(field).split(/ ?= ?(.*)/, 2)).filter(([, value]) => value),
    ),
    flaw: hasFlaw(statement, language) ? "cannot_stand_alone" : undefined,
  };
}

/** With the shortest quote that does as well as any. */
function judgeAgainst(stated: Stated, { articleId, revision, quotes }: Sentence): QuotedClaim {
  let best: QuotedClaim | undefined;
  for (const quote of quotes) {
    const claim = judgeClaim({ ...stated, evidence: quote });
    if (!best || rank(claim) < rank(best)) best = { ...claim, quote };
    if (!MAY_BE_SAID_EARLIER.includes(claim.status_reason)) break;
  }
  const { statement, subject, fields, status, fingerprint, quote } = best!;
  return {
    ...best!,
    articleId,
    revision,
    figures: measuresOf(statement, stated.language, { subject, fields, schema: stated.schema ?? [] }),
    // Each unsettled quote is checked apart, and joins the others of its statement only once it is confirmed.
    fingerprint: status === "pending" ? fingerprintOf(`${statement} ${quote}`, stated.language) : fingerprint,
  };
}
