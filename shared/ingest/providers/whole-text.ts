import { plainText } from "../../text/html.ts";
import { cleanLine, cleanParagraphs } from "../../text/plain-text.ts";
import { splitSentences } from "../../text/sentences.ts";

/** "… [+4500 chars]", "... [1419 chars]" or a bare ellipsis. */
const CUT = /(?:\.{3}|…)? ?\[\+?\d+ chars\]$|(?:\.{3}|…)$/;

/** Joins the passages that a news API gives, less any sentence that was cut off or that an earlier passage has. */
export function wholeText(...passages: string[]): string {
  const kept: string[] = [];
  for (const passage of passages) {
    const text = cleanParagraphs(plainText(passage));
    const sentences = splitSentences(text.replace(CUT, "")).slice(0, CUT.test(text) ? -1 : undefined);
    kept.push(cleanLine(sentences.filter((sentence) => !kept.some((earlier) => earlier.includes(sentence))).join(" ")));
  }
  return kept.filter(Boolean).join("\n");
}
