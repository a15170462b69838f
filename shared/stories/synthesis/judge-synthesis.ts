import { z } from "zod";
import { cleanLine } from "../../text/plain-text.ts";
import { checkForPublishing } from "../../validation/grounding/check-grounding.ts";
import type { Source } from "./sources.ts";
import type { Answer } from "./synthesis-prompt.ts";

/** The headline, then the sentences of the summary. */
export const draftSchema = z.array(z.object({
  text: z.string(),
  articles: z.array(z.object({ id: z.number(), revision: z.number() })),
  /** Only where rules could not settle it, for the model that is to judge it. */
  evidence: z.string().optional(),
}));

export type Draft = z.infer<typeof draftSchema>;

export type Judgement = {
  /** "passed", "unsettled", or the reason why it failed. */
  outcome: string;
  draft?: Draft;
};

/** One bad line fails the whole, since those after it may lean on it. */
export function judgeSynthesis({ lines }: Answer, sources: Source[], language: string): Judgement {
  const draft: Draft = [];
  for (const line of lines) {
    const text = cleanLine(line.text);
    const cited = sources[line.n - 1];
    if (!cited) return { outcome: "bad_citation" };
    const { verdict, reason } = checkForPublishing(text, cited.text, language);
    if (verdict === "unsupported") return { outcome: reason };

    const others = sources.filter((source) =>
      source !== cited && checkForPublishing(text, source.text, language).verdict === "supported"
    );
    draft.push({
      text,
      articles: [cited, ...others].map(({ id, revision }) => ({ id, revision })),
      evidence: verdict === "unsettled" ? cited.text : undefined,
    });
  }
  return { outcome: draft.some(({ evidence }) => evidence) ? "unsettled" : "passed", draft };
}
