import { withoutDateline } from "../text/dateline.ts";
import { hashOf } from "../text/hash.ts";
import { countTerms, stemsOf, type Vector } from "./terms.ts";

/** Reprints are given new headlines and cut to length, but keep their opening. A shorter text needs its headline too. */
const WORDS_THAT_MARK_A_REPORT = { least: 6, most: 12 };

export interface ArticleText {
  counts: Vector;
  /** Equal for reprints of one report. Null if it has no words. */
  reportKey: number | null;
}

/** Reads a stored text, whose first line is the headline. */
export function readArticle(body: string, language: string): ArticleText {
  const [firstLine = ""] = body.split("\n", 1);
  const headline = stemsOf(firstLine, language);
  const text = stemsOf(withoutDateline(body.slice(firstLine.length + 1)), language);
  const opening = text.length >= WORDS_THAT_MARK_A_REPORT.least
    ? text.slice(0, WORDS_THAT_MARK_A_REPORT.most)
    : [...headline, ...text];
  return {
    counts: countTerms(headline, text),
    reportKey: opening.length > 0 ? hashOf(opening.join(" ")) : null,
  };
}
