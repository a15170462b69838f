import { z } from "zod";
import { usableUnless } from "../../validation/usable-sentences.ts";
import { withoutDateline } from "../../text/dateline.ts";
import { clip } from "../../text/plain-text.ts";
import { splitSentences } from "../../text/sentences.ts";
import { type Details, detailsOf } from "../../validation/grounding/details.ts";

export const ARTICLES_READ = 8;
export const CHARACTERS_READ = 1200;
/** Shared among the articles, so that eight cost little more than three. About 300 tokens. */
const OPENINGS_LENGTH = 1400;
const MAX_OPENING_LENGTH = 450;
const MAX_HEADLINE_LENGTH = 200;

export const storySchema = z.object({
  language: z.string(),
  details: z.array(z.number()).nullable(),
  /** The quotes of facts that an editor has retracted or reworded. */
  overruled: z.array(z.string()),
  articles: z.array(z.object({ id: z.number(), revision: z.number(), body: z.string(), isCut: z.boolean() })),
});

/** What a model is shown of one article, and so what a sentence that cites it is checked against. */
export interface Source {
  id: number;
  revision: number;
  /** Its headline, a line break, then its opening sentences. */
  text: string;
  details: Details[];
}

export function sourcesOf({ articles, overruled, language }: z.infer<typeof storySchema>): Source[] {
  const share = Math.min(MAX_OPENING_LENGTH, OPENINGS_LENGTH / articles.length);
  const isAllowed = usableUnless(overruled, language);
  return articles.map(({ id, revision, body, isCut }) => {
    const [firstLine = ""] = body.split("\n", 1);
    const headline = isAllowed(firstLine) ? clip(firstLine, MAX_HEADLINE_LENGTH) : "";
    // Only whole sentences: the half that is cut off may be the one that says "police denied".
    const sentences = splitSentences(withoutDateline(body.slice(firstLine.length + 1))).slice(
      0,
      isCut ? -1 : undefined,
    ).filter(isAllowed);
    let length = 0;
    const opening = sentences.filter((sentence, place) =>
      (length += sentence.length) <= (place === 0 ? MAX_OPENING_LENGTH : share)
    ).join(" ");
    return {
      id,
      revision,
      text: `${headline}\n${opening}`.trim(),
      details: [detailsOf(headline, language, true), detailsOf(opening, language, false)],
    };
  }).filter(({ text }) => text);
}
