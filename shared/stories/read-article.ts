import { withoutDateline } from "../text/dateline.ts";
import { hashOf } from "../text/hash.ts";
import { countTerms, stemsOf, type Vector } from "./terms.ts";

/** Reprints are given new headlines and cut to length, but keep their opening. Fewer words could agree by chance. */
const WORDS_THAT_MARK_A_REPORT = { least: 6, most: 12 };

export interface ArticleText {
  counts: Vector;
  /** Equal for reprints of one report. Null if there is too little text to tell. */
  reportKey: number | null;
}

/** Reads a stored text, whose first line is the headline. */
export function readArticle(body: string, language: string): ArticleText {
  const [firstLine = ""] = body.split("\n", 1);
  const headline = stemsOf(firstLine, language);
  const text = stemsOf(withoutDateline(body.slice(firstLine.length + 1)), language);
  const opening = (text.length > 0 ? text : headline).slice(0, WORDS_THAT_MARK_A_REPORT.most);
  return {
    counts: countTerms(headline, text),
    reportKey: opening.length >= WORDS_THAT_MARK_A_REPORT.least ? hashOf(opening.join(" ")) : null,
  };
}
