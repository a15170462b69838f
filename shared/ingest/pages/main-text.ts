import { Readability } from "@mozilla/readability";
import { parseHTML } from "linkedom";
import { forEachTag, htmlToText } from "../../text/html.ts";
import { clip } from "../../text/plain-text.ts";
import { MAX_SUMMARY_LENGTH } from "../limits.ts";

/** Readability's cost grows with the elements times their depth. Real pages stay far below both. */
const MAX_ELEMENTS = 15_000;
const MAX_SUMMED_DEPTH = 250_000;

/** The article on a page, one paragraph to a line, without its menus and comments. Empty if none can be found. */
export function mainTextOf(html: string): string {
  let elements = 0;
  let summedDepth = 0;
  const isWhole = forEachTag(html, (_name, _attributes, depth) => {
    elements++;
    summedDepth += depth;
  });
  if (!isWhole || elements === 0 || elements > MAX_ELEMENTS || summedDepth > MAX_SUMMED_DEPTH) return "";

  // Its declarations need the browser's own types, which the edge runtime lacks.
  const { document } = parseHTML(html) as unknown as { document: ConstructorParameters<typeof Readability>[0] };
  return clip(htmlToText(new Readability(document).parse()?.content ?? ""), MAX_SUMMARY_LENGTH);
}
